title: A value whose schema is an anyOf with an object is an object
dialect: beam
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
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=move_pin<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="to">
    {"x": 1}
    </rfl:parameter>
expect:
  reasoning: Think first.
  tool_calls:
    - {name: move_pin, arguments: {to: {x: 1}}}
  finish_reason: tool_calls
