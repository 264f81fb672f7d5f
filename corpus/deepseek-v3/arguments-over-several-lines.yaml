title: Fenced arguments may span lines
note: The pattern stopped at a newline, so the call came back as text.
dialect: deepseek-v3
level: parse
origin: reconstructed
source: https://github.com/NousResearch/hermes-agent/pull/444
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
    <｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>get_forecast
    ```json
    {
      "city": "Oslo",
      "days": 3
    }
    ```<｜tool▁call▁end｜><｜tool▁calls▁end｜>
expect:
  tool_calls:
    - {name: get_forecast, arguments: {city: Oslo, days: 3}}
  finish_reason: tool_calls
