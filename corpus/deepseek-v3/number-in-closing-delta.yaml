title: Arguments that end in a number keep the digits that arrive with the end marker
note: The last delta was searched for a quote and a brace, and thrown away when it had none.
dialect: deepseek-v3
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/48342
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
  chunks:
    - "<｜tool▁calls▁begin｜>"
    - "<｜tool▁call▁begin｜>"
    - function
    - "<｜tool▁sep｜>"
    - "get_forecast\n```json\n"
    - '{"city": "Oslo", "days": 1'
    - "4}\n```<｜tool▁call▁end｜>"
    - "<｜tool▁calls▁end｜>"
expect:
  tool_calls:
    - {name: get_forecast, arguments: {city: Oslo, days: 14}}
  finish_reason: tool_calls
