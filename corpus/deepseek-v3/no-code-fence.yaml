title: Arguments that lack their code fence are recovered
note: Left as text, it may lose its special tokens.
dialect: deepseek-v3
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>get_weather
    {"city": "Oslo"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
  - content: |-
      functionget_weather
      {"city": "Oslo"}
    finish_reason: stop
