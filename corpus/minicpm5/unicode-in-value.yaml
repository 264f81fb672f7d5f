title: A value keeps characters of every width
dialect: minicpm5
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <function name="save_note"><param name="text">Tromsø, 東京, القاهرة, 🦀 and 𠮷</param></function>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}
  finish_reason: tool_calls
