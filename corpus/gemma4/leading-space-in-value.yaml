title: A value keeps its leading space
dialect: gemma4
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <|tool_call>call:save_note{text:<|"|> indented by one<|"|>}<tool_call|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: " indented by one"}}
  finish_reason: tool_calls
