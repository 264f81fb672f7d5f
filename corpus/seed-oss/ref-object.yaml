title: A value whose schema is a $ref to an object is an object
dialect: seed-oss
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
    <seed:tool_call>
    <function=move_pin>
    <parameter=to>{"x": 1}</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: move_pin, arguments: {to: {x: 1}}}
  finish_reason: tool_calls
