title: A value keeps characters of every width
dialect: minimax-m3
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
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="save_note">]<]minimax[>[<text>Tromsø, 東京, القاهرة, 🦀 and 𠮷]<]minimax[>[</text>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}
  finish_reason: tool_calls
