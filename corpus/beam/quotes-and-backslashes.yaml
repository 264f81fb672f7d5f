title: Quotes and backslashes in a value arrive as the model meant them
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
    Say "hi", then open C:\new\table.txt
    </rfl:parameter>
expect:
  reasoning: Think first.
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
