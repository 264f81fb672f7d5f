title: Tags in the older spelling with no space are read inside a block in the newer one
note: The parser knew one spelling of each tag, and stalled when the model mixed the two.
dialect: deepseek-v4.1
level: recovery
origin: reconstructed
source: https://github.com/wtdcode/vllm-backport/pull/89
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <｜DSML｜ calls>
    <｜DSML｜invoke name="get_weather">
    <｜DSML｜parameter name="city" string="true">Oslo</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
