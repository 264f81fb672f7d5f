title: An argument with no name is not dropped from a call that then runs
note: Only named arguments were read, which left a clean-looking call with a value missing.
dialect: lfm2
level: recovery
origin: reconstructed
source: https://github.com/hiyouga/LlamaFactory/pull/10594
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
  text: &text <|tool_call_start|>[get_forecast('Oslo', days=3)]<|tool_call_end|>
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: get_forecast, arguments: {city: Oslo, days: 3}}
    finish_reason: tool_calls
  - error: true
