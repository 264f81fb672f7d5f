title: A value keeps characters of every width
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
  text: '[TOOL_CALLS][{"name": "save_note", "arguments": {"text": "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}, "id": "h3Kd82Lqa"}]'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}
  finish_reason: tool_calls
