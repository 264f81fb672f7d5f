title: A call to another tool than the named one is no call
note: A server may keep the whole message as text, drop its special tokens, or keep only its body.
dialect: harmony
level: contract
origin: constructed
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
  tool_choice: {type: function, function: {name: get_time}}
emission:
  text: &text <|channel|>commentary to=functions.get_weather <|constrain|>json<|message|>{"city":"Oslo"}
expect:
  - content: *text
    finish_reason: stop
  - content: null
    finish_reason: stop
  - content: commentary to=functions.get_weather json{"city":"Oslo"}
    finish_reason: stop
  - content: '{"city":"Oslo"}'
    finish_reason: stop
  - error: true
