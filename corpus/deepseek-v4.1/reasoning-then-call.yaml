title: A call after reasoning is a call, with a space in each of its tags
dialect: deepseek-v4.1
level: parse
origin: reconstructed
source: https://github.com/smg-project/smg/pull/2525
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    A lookup is needed.</think>

    <｜DSML｜ calls>
    <｜DSML｜ invoke name="get_weather">
    <｜DSML｜ parameter name="city" string="true">Oslo</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
  reasoning_open: true
expect:
  reasoning: A lookup is needed.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
