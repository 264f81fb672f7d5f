title: The label of the fence is no part of the arguments when it arrives apart from the backticks
note: The streamed arguments began with the word json.
dialect: deepseek-v3
level: parse
origin: reconstructed
source: https://github.com/tenstorrent/tt-inference-server/issues/3683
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
    - function
    - "<｜tool▁sep｜>"
    - "get_weather\n"
    - "```"
    - json
    - "\n"
    - '{"city": "Oslo"}'
    - "\n"
    - "```"
    - "<｜tool▁call▁end｜>"
    - "<｜tool▁calls▁end｜>"
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
