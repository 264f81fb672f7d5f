title: A value whose schema is a $ref to an object is an object
dialect: minimax-m2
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
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="move_pin">
    <parameter name="to">{"x": 1}</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: move_pin, arguments: {to: {x: 1}}}
  finish_reason: tool_calls
