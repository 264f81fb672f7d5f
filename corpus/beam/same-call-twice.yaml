title: Two identical calls stay two calls
dialect: beam
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: roll_die
        parameters: {type: object, properties: {sides: {type: integer}}, required: [sides]}
  parallel_tool_calls: true
emission:
  text: |-
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=roll_die<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="sides">
    6
    </rfl:parameter><|end|><|start|>assistant to=roll_die<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="sides">
    6
    </rfl:parameter>
expect:
  reasoning: Think first.
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
