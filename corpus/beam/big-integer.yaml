title: An integer beyond 2^53 keeps every digit
dialect: beam
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: |-
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=get_order<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="id">
    9007199254740993
    </rfl:parameter>
expect:
  reasoning: Think first.
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
