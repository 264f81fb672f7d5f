title: A value whose schema is an anyOf with an object is an object
dialect: k2-horizon
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: move_pin
        parameters:
          type: object
          properties: {to: {anyOf: [{type: object, properties: {x: {type: integer}}}, {type: "null"}]}}
          required: [to]
emission:
  text: |-
    Think first.</ifm|think><ifm|tool_calls>
    <ifm|tool_call>move_pin
    <ifm|arg_key>to</ifm|arg_key>
    <ifm|arg_value>{"x": 1}</ifm|arg_value>
    </ifm|tool_call>
    </ifm|tool_calls>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: move_pin, arguments: {to: {x: 1}}}
  finish_reason: tool_calls
