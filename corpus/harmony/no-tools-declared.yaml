title: With no tools declared, markup gives no call and is not lost
note: A server may keep the whole message as text, drop its special tokens, or keep only its body.
dialect: harmony
level: contract
origin: constructed
emission:
  text: &text <|channel|>commentary to=functions.get_weather <|constrain|>json<|message|>{"city":"Oslo"}
expect:
  - content: *text
    finish_reason: stop
  - content: commentary to=functions.get_weather json{"city":"Oslo"}
    finish_reason: stop
  - content: '{"city":"Oslo"}'
    finish_reason: stop
