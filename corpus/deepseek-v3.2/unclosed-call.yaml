title: A whole call that lacks only the last closing marker is recovered at a normal end
note: Each call has its own closing marker, so it is known to be whole. Left as text, it may lose its special tokens.
dialect: deepseek-v3.2
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-


    <｜DSML｜function_calls>
    <｜DSML｜invoke name="get_weather">
    <｜DSML｜parameter name="city" string="true">Oslo</｜DSML｜parameter>
    </｜DSML｜invoke>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: |-
      <function_calls>
      <invoke name="get_weather">
      <parameter name="city" string="true">Oslo</parameter>
      </invoke>
    finish_reason: stop
    without_healing: true
