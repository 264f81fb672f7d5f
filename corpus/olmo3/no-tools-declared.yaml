title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: olmo3
level: contract
origin: constructed
emission:
  text: &text |-
    Let me check.
    <function_calls>get_weather(city="Oslo")</function_calls>
expect:
  - content: *text
    finish_reason: stop
  - content: |-
      Let me check.
      get_weather(city="Oslo")
    finish_reason: stop
