title: A backend call keeps characters of every width
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  calls:
    - {id: call_a1, type: function, function: {name: save_note, arguments: '{"text": "Tromsø, 東京, 🦀 and 𠮷"}'}}
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Tromsø, 東京, 🦀 and 𠮷"}}
  finish_reason: tool_calls
