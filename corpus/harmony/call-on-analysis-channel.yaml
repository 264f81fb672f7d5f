title: A message to a function on the analysis channel is a call
note: The parser took calls from the commentary channel only. One that does not heal may keep the words.
dialect: harmony
level: recovery
origin: reconstructed
source: https://github.com/openvinotoolkit/model_server/pull/3863
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|channel|>analysis to=functions.get_weather <|constrain|>json<|message|>{"city":"Oslo"}
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: '{"city":"Oslo"}'
    finish_reason: stop
    without_healing: true
  - content: '{"city":"Oslo"}'
    finish_reason: stop
    without_healing: true
