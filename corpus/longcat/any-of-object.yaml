title: A value whose schema is an anyOf with an object is an object
dialect: longcat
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
    <longcat_tool_call>move_pin
    <longcat_arg_key>to</longcat_arg_key>
    <longcat_arg_value>{"x": 1}</longcat_arg_value>
    </longcat_tool_call>
expect:
  tool_calls:
    - {name: move_pin, arguments: {to: {x: 1}}}
  finish_reason: tool_calls
