title: One JSON object with no marker becomes one tool call
dialect: llama3-json
level: parse
origin: reconstructed
source: https://github.com/raullenchai/Rapid-MLX/issues/700
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '{"name": "get_weather", "parameters": {"city": "Oslo"}}'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
