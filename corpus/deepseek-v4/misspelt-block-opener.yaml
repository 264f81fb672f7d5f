title: A call in a block whose opening tag lacks its underscore is recovered
note: One wrong character in the opening tag turned the whole call into content.
dialect: deepseek-v4
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/51914
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <｜DSML｜toolcalls>
    <｜DSML｜invoke name="get_weather">
    <｜DSML｜parameter name="city" string="true">Oslo</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜tool_calls>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
