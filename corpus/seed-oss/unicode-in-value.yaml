title: A value keeps characters of every width
dialect: seed-oss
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
    <seed:tool_call>
    <function=save_note>
    <parameter=text>Tromsø, 東京, القاهرة, 🦀 and 𠮷</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}
  finish_reason: tool_calls
