title: Two calls arrive apart, though nothing separates them
dialect: deepseek-v3.1
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/25405
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>list_cities<｜tool▁sep｜>{}<｜tool▁call▁end｜><｜tool▁call▁begin｜>get_weather<｜tool▁sep｜>{"city": "Lima"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
