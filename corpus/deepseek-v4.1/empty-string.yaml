title: An empty string is a value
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
    <｜DSML｜ parameter name="text" string="true"></｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: ""}}
  finish_reason: tool_calls
