title: A call whose every tag has doubled bars is recovered
note: The block was not recognised and reached the user as content.
dialect: deepseek-v4.1
level: recovery
origin: reconstructed
source: https://github.com/diegosouzapw/OmniRoute/pull/13930
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <｜｜DSML｜｜ calls>
    <｜｜DSML｜｜ invoke name="get_weather">
    <｜｜DSML｜｜ parameter name="city" string="true">Oslo</｜｜DSML｜｜ parameter>
    </｜｜DSML｜｜ invoke>
    </｜｜DSML｜｜ calls>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
