title: A closing tag inside a string value is data
dialect: lfm2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <|tool_call_start|>[save_note(text='A block ends at <|tool_call_end|> and no sooner.')]<|tool_call_end|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "A block ends at <|tool_call_end|> and no sooner."}}
  finish_reason: tool_calls
