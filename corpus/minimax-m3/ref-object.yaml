title: A value whose schema is a $ref to an object is an object
dialect: minimax-m3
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
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="move_pin">]<]minimax[>[<to>]<]minimax[>[<x>1]<]minimax[>[</x>]<]minimax[>[</to>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: move_pin, arguments: {to: {x: 1}}}
  finish_reason: tool_calls
