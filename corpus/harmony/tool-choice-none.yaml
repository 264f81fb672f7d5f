title: Under tool_choice none, markup gives no call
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
  tool_choice: none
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
