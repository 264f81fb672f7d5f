title: A call whose header ends in the word code is still a call
note: The header matched no pattern, so its words and the arguments ran together in the content.
dialect: harmony
level: recovery
origin: reconstructed
source: https://github.com/waybarrios/vllm-mlx/pull/562
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<|channel|>analysis to=functions.get_weather code<|message|>{"city": "Oslo"}'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: '{"city": "Oslo"}'
    finish_reason: stop
    without_healing: true
