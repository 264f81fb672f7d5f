title: Quotes and backslashes in a value arrive as the model meant them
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
    <｜DSML｜ parameter name="text" string="true">Say "hi", then open C:\new\table.txt</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
