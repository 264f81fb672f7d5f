title: Compact arguments that arrive in one delta are not lost
dialect: internlm
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/48852
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  chunks: ["<|action_start|>", "<|plugin|>", "\n{\"name\":\"get_weather\"", ',"parameters":{"city":"Oslo"}}', "<|action_end|>"]
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
