title: Arguments may span lines
note: The pattern for a call did not match across newlines.
dialect: deepseek-v3.1
level: parse
origin: reconstructed
source: https://github.com/ai-dynamo/dynamo/pull/2832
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
  text: |-
    <｜tool▁calls▁begin｜><｜tool▁call▁begin｜>get_forecast<｜tool▁sep｜>{
      "city": "Oslo",
      "days": 3
    }<｜tool▁call▁end｜><｜tool▁calls▁end｜>
expect:
  tool_calls:
    - {name: get_forecast, arguments: {city: Oslo, days: 3}}
  finish_reason: tool_calls
