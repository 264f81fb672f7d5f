title: Reasoning markers inside a string value are data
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
  text: <|tool_call>call:save_note{text:<|"|>Put <|channel>thought and <channel|> around it.<|"|>}<tool_call|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Put <|channel>thought and <channel|> around it."}}
  finish_reason: tool_calls
