title: The server takes back its own call with a result, and answers
dialect: harmony
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|channel|>commentary to=functions.get_weather <|constrain|>json<|message|>{"city":"Oslo"}
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: <|channel|>final<|message|>Expect sleet in Oslo.
    expect:
      content: Expect sleet in Oslo.
      finish_reason: stop
