title: Closing tags with doubled bars do not empty the arguments
note: The end of the value was never found, and the tool ran with no arguments.
dialect: deepseek-v4
level: recovery
origin: reconstructed
source: https://github.com/adolfousier/opencrabs/issues/419
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <｜DSML｜tool_calls>
    <｜DSML｜invoke name="get_weather">
    <｜DSML｜parameter name="city" string="true">Oslo</｜｜DSML｜｜parameter>
    </｜｜DSML｜｜invoke>
    </｜｜DSML｜｜tool_calls>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
  - error: true
    warning: The call is lost, though it could be recovered.
