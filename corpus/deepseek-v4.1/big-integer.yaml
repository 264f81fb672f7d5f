title: An integer beyond 2^53 keeps every digit
dialect: deepseek-v4.1
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: |-


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="get_order">
    <｜DSML｜ parameter name="id" string="false">9007199254740993</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
