title: With parallel_tool_calls false, only the first of two calls is a call
dialect: deepseek-v4.1
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: false
emission:
  text: |-


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="get_weather">
    <｜DSML｜ parameter name="city" string="true">Oslo</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    <｜DSML｜ invoke name="get_weather">
    <｜DSML｜ parameter name="city" string="true">Lima</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: |-
      <｜DSML｜ invoke name="get_weather">
      <｜DSML｜ parameter name="city" string="true">Lima</｜DSML｜ parameter>
      </｜DSML｜ invoke>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: |-
      <｜DSML｜ calls>
      <｜DSML｜ invoke name="get_weather">
      <｜DSML｜ parameter name="city" string="true">Lima</｜DSML｜ parameter>
      </｜DSML｜ invoke>
      </｜DSML｜ calls>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
