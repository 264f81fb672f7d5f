title: Brackets, braces and quotes inside a string are data
dialect: mistral-json
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '[TOOL_CALLS][{"name": "save_note", "arguments": {"text": "Close it with \"}}]\"; then open {"}, "id": "h3Kd82Lqa"}]'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Close it with "}}]"; then open {'}}
  finish_reason: tool_calls
