title: A value whose schema is a $ref to an object is an object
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
          properties: {to: {$ref: "#/$defs/point"}}
          required: [to]
          $defs: {point: {type: object, properties: {x: {type: integer}}}}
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
