title: With no tools declared, markup gives no call and is not lost
dialect: phi4-mini
level: contract
origin: constructed
emission:
  text: &text |-
    Let me check.
    functools[{"name": "get_weather", "arguments": {"city": "Oslo"}}]
expect:
  content: *text
  finish_reason: stop
