title: The word null in a string parameter stays a string
dialect: beam
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=save_note<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="text">
    null
    </rfl:parameter>
expect:
  reasoning: Think first.
  tool_calls:
    - {name: save_note, arguments: {text: "null"}}
  finish_reason: tool_calls
