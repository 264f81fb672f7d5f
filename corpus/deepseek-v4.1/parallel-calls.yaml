title: Two calls arrive apart and in the order written
dialect: deepseek-v4.1
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  parallel_tool_calls: true
emission:
  text: |-


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="get_weather">
    <｜DSML｜ parameter name="city" string="true">Oslo</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    <｜DSML｜ invoke name="get_time">
    <｜DSML｜ parameter name="zone" string="true">UTC</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_time, arguments: {zone: UTC}}
  finish_reason: tool_calls
