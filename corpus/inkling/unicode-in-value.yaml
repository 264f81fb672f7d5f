title: A value keeps characters of every width
dialect: inkling
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: save_note<|content_invoke_tool_json|>{"name":"save_note","args":{"text":"Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}<|end_message|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}
  finish_reason: tool_calls
