title: An invoke element that is quoted with no block around it stays text
note: Repair turned markup that the model was only showing into a call. A parser that looks for the element alone must keep the prose.
dialect: deepseek-v3.2
level: recovery
origin: reconstructed
source: https://github.com/ai-dynamo/frontend-crates/pull/123
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    One entry reads <｜DSML｜invoke name="get_weather">
    <｜DSML｜parameter name="city" string="true">Oslo</｜DSML｜parameter>
    </｜DSML｜invoke> and goes inside a block.
expect:
  - content: *text
    finish_reason: stop
  - content: One entry reads and goes inside a block.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
    without_healing: true
