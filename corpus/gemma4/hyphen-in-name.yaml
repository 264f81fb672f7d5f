title: A tool name may hold a hyphen
dialect: gemma4
level: parse
origin: reconstructed
source: https://github.com/ml-explore/mlx-lm/pull/1150
request:
  tools:
    - type: function
      function:
        name: get-weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|tool_call>call:get-weather{city:<|"|>Oslo<|"|>}<tool_call|>
expect:
  tool_calls:
    - {name: get-weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
