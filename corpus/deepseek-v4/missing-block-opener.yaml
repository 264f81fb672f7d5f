title: A call whose block is closed but was never opened is recovered
note: In long conversations the model left out the opening tag, and the call leaked as content.
dialect: deepseek-v4
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/48931
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <｜DSML｜invoke name="get_weather">
    <｜DSML｜parameter name="city" string="true">Oslo</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜tool_calls>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
