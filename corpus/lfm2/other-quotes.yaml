title: A string may use either kind of quote, and hold the other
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
  text: <|tool_call_start|>[save_note(text="It's late")]<|tool_call_end|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: It's late}}
  finish_reason: tool_calls
