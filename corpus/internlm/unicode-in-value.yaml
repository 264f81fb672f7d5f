title: A value keeps characters of every width
dialect: internlm
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <|action_start|><|plugin|>
    {"name": "save_note", "parameters": {"text": "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}<|action_end|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}
  finish_reason: tool_calls
