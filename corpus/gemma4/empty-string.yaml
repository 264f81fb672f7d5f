title: An empty string is a value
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
  text: <|tool_call>call:save_note{text:<|"|><|"|>}<tool_call|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: ""}}
  finish_reason: tool_calls
