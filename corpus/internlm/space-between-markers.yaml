title: A space between the two opening tokens changes nothing
dialect: internlm
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/40115
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <|action_start|> <|plugin|>
    {"name": "get_weather", "parameters": {"city": "Oslo"}}<|action_end|>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
