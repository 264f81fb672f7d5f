title: A needless parameter called arguments is unwrapped
note: The tool declares no such parameter, and clients rejected the call as it was written.
dialect: deepseek-v4
level: recovery
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/38386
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
    <｜DSML｜parameter name="arguments" string="false">{"city": "Lima"}</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜tool_calls>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Lima}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_weather, arguments: {arguments: {city: Lima}}}
    finish_reason: tool_calls
    without_healing: true
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
