title: An opening tag that is cut between deltas still opens a call
dialect: minicpm5
level: parse
origin: reconstructed
source: https://github.com/ddalcu/mlx-serve/pull/315
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  chunks: ["Checking.\n<f", unct, 'ion name="get_', 'weather"><par', 'am name="city">Oslo</param></fun', ction>]
expect:
  content: Checking.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
