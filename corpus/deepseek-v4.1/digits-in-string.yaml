title: Digits in a string parameter stay a string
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
    <｜DSML｜ parameter name="text" string="true">90210</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "90210"}}
  finish_reason: tool_calls
