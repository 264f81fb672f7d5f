title: Names in single quotes are read
dialect: minicpm5
level: recovery
origin: reconstructed
source: https://github.com/ml-explore/mlx-lm/pull/1316
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <function name='get_weather'><param name='city'>Oslo</param></function>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
