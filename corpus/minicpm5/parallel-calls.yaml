title: Two calls arrive apart and in the order written
dialect: minicpm5
level: parse
origin: reconstructed
source: https://github.com/ml-explore/mlx-lm/pull/1899
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  parallel_tool_calls: true
emission:
  text: |-
    <function name="get_weather"><param name="city">Oslo</param></function>
    <function name="get_time"><param name="zone">UTC</param></function>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_time, arguments: {zone: UTC}}
  finish_reason: tool_calls
