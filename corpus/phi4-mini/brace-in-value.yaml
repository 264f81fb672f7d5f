title: Brackets, braces and quotes inside a string are data
dialect: phi4-mini
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: 'functools[{"name": "save_note", "arguments": {"text": "Close it with \"}}]\"; then open {"}}]'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Close it with "}}]"; then open {'}}
  finish_reason: tool_calls
