title: Two identical calls stay two calls
dialect: deepseek-v4.1
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: roll_die
        parameters: {type: object, properties: {sides: {type: integer}}, required: [sides]}
  parallel_tool_calls: true
emission:
  text: |-


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="roll_die">
    <｜DSML｜ parameter name="sides" string="false">6</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    <｜DSML｜ invoke name="roll_die">
    <｜DSML｜ parameter name="sides" string="false">6</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
