title: A parameter tag that lacks the marker does not give a call with empty arguments
note: The unreadable parameter was skipped, and the client got a runnable call without it.
dialect: deepseek-v4
level: recovery
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/39435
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
    <parameter name="city">Oslo</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜tool_calls>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
  - error: true
    warning: The call is lost, though it could be recovered.
