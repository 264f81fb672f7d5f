title: A call after reasoning is a call, though the engine keeps its end token
dialect: harmony
level: parse
origin: reconstructed
source: https://github.com/raullenchai/Rapid-MLX/pull/438
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|channel|>analysis<|message|>Look it up.<|end|><|start|>assistant<|channel|>commentary to=functions.get_weather <|constrain|>json<|message|>{"city":"Oslo"}
expect:
  reasoning: Look it up.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
