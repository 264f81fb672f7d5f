title: A parameter that lacks its closing tag ends where the next begins
note: The second parameter became part of the first value. The dialect has no escapes, so that is the literal reading.
dialect: deepseek-v3.2
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/54838
request:
  tools:
    - type: function
      function:
        name: get_forecast
        parameters:
          type: object
          properties: {city: {type: string}, days: {type: integer}}
          required: [city, days]
emission:
  text: &text |-
    <｜DSML｜function_calls>
    <｜DSML｜invoke name="get_forecast">
    <｜DSML｜parameter name="city" string="true">Oslo<｜DSML｜parameter name="days" string="false">3</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜function_calls>
expect:
  - tool_calls:
      - {name: get_forecast, arguments: {city: Oslo, days: 3}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_forecast, arguments: {city: 'Oslo<｜DSML｜parameter name="days" string="false">3'}}
    finish_reason: tool_calls
    without_healing: true
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
