title: With no tools declared, markup gives no call and is not lost
dialect: llama3-json
level: contract
origin: constructed
emission:
  text: &text '{"name": "get_weather", "parameters": {"city": "Oslo"}}'
expect:
  content: *text
  finish_reason: stop
