title: A value keeps characters of every width
dialect: deepseek-v4.1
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


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="save_note">
    <｜DSML｜ parameter name="text" string="true">Tromsø, 東京, القاهرة, 🦀 and 𠮷</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}
  finish_reason: tool_calls
