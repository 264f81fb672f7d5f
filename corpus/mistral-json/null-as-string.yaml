title: The word null in a string parameter stays a string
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
  text: '[TOOL_CALLS][{"name": "save_note", "arguments": {"text": "null"}, "id": "h3Kd82Lqa"}]'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "null"}}
  finish_reason: tool_calls
