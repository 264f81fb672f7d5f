title: Angle brackets, ampersands and entities in a value are not decoded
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
    <｜DSML｜ parameter name="text" string="true"><b>a &amp; b</b> && c < d</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "<b>a &amp; b</b> && c < d"}}
  finish_reason: tool_calls
