title: A last brace that arrives with the end marker, apart from its quote, is kept
note: The parser needed the closing quote and brace in one delta.
dialect: deepseek-v3.1
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/38866
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  chunks:
    - "<｜tool▁calls▁begin｜>"
    - "<｜tool▁call▁begin｜>"
    - get_weather
    - "<｜tool▁sep｜>"
    - '{"city": "'
    - 'Oslo"'
    - "}<｜tool▁call▁end｜>"
    - "<｜tool▁calls▁end｜>"
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
