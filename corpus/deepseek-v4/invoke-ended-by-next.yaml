title: An invoke that lacks its closing tag ends where the next begins
note: No call was found, and the held text was thrown away.
dialect: deepseek-v4
level: recovery
origin: reconstructed
source: https://github.com/Luce-Org/lucebox/issues/742
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: &text |-
    <｜DSML｜tool_calls>
    <｜DSML｜invoke name="get_weather">
    <｜DSML｜parameter name="city" string="true">Oslo</｜DSML｜parameter>
    <｜DSML｜invoke name="get_weather">
    <｜DSML｜parameter name="city" string="true">Lima</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜tool_calls>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: get_weather, arguments: {city: Lima}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
