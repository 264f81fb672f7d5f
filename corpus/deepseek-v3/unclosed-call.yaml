title: A whole call that lacks only the last closing marker is recovered at a normal end
note: Each call has its own closing marker, so it is known to be whole. Left as text, it may lose its special tokens.
aliases: [deepseek-v3/unclosed-section]
dialect: deepseek-v3
level: recovery
origin: reconstructed
source: https://github.com/ai-dynamo/dynamo/pull/9813
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>get_weather
    ```json
    {"city": "Oslo"}
    ```<｜tool▁call▁end｜>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: |-
      functionget_weather
      ```json
      {"city": "Oslo"}
      ```
    finish_reason: stop
    without_healing: true
