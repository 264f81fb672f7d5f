title: A final message with a content type is content, not a call
dialect: harmony
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|channel|>final <|constrain|>json<|message|>{"city":"Oslo"}
expect:
  content: '{"city":"Oslo"}'
  finish_reason: stop
