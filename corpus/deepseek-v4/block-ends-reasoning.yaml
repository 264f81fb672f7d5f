title: A call block that opens before the reasoning has closed is a call
note: The markup was streamed as reasoning, and the call never ran.
dialect: deepseek-v4
level: recovery
origin: reconstructed
source: https://github.com/ai-dynamo/frontend-crates/pull/144
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    I need live data.

    <｜DSML｜tool_calls>
    <｜DSML｜invoke name="get_weather">
    <｜DSML｜parameter name="city" string="true">Oslo</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜tool_calls>
  reasoning_open: true
expect:
  reasoning: I need live data.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
