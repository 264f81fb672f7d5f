title: A value whose schema is an anyOf with an object is an object
dialect: ling3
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
    <tool_call>move_pin
    <arg_key>to</arg_key>
    <arg_value>{"x": 1}</arg_value>
    </tool_call>
expect:
  tool_calls:
    - {name: move_pin, arguments: {to: {x: 1}}}
  finish_reason: tool_calls
