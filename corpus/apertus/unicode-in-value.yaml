title: A value keeps characters of every width
dialect: apertus
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '<|tools_prefix|>[{"save_note": {"text": "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}]<|tools_suffix|>'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}
  finish_reason: tool_calls
