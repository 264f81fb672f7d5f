title: A string may use either kind of quote, and hold the other
dialect: pythonic
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "[save_note(text='Say \"hi\"')]"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi"'}}
  finish_reason: tool_calls
