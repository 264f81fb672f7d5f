title: A value keeps characters of every width
dialect: functiongemma
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <start_function_call>call:save_note{text:<escape>Tromsø, 東京, القاهرة, 🦀 and 𠮷<escape>}<end_function_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}
  finish_reason: tool_calls
