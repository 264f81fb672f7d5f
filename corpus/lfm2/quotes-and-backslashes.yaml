title: Quotes and backslashes in a value arrive as the model meant them
note: The string is in double quotes, since one of the family's templates writes single-quoted strings with no escapes.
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
  text: <|tool_call_start|>[save_note(text="Say \"hi\", then open C:\\new\\table.txt")]<|tool_call_end|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
