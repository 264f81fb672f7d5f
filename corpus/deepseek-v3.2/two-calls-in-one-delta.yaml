title: Two calls that arrive in one delta are both kept
dialect: deepseek-v3.2
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/issues/35563
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  chunks:
    - "\n\n<｜DSML｜function_calls>\n"
    - |-
      <｜DSML｜invoke name="get_weather">
      <｜DSML｜parameter name="city" string="true">Oslo</｜DSML｜parameter>
      </｜DSML｜invoke>
      <｜DSML｜invoke name="get_weather">
      <｜DSML｜parameter name="city" string="true">Lima</｜DSML｜parameter>
      </｜DSML｜invoke>
      </｜DSML｜function_calls>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
