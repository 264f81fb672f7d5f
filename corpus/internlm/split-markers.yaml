title: An opening marker that is cut between deltas still opens a call
dialect: internlm
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/57490
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  chunks:
    - <|action
    - _start|><|plu
    - |-
      gin|>
      {"name": "get_weather", "param
    - 'eters": {"city": "Lima"}}<|action_end|>'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
