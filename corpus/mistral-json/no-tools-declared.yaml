title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: mistral-json
level: contract
origin: constructed
emission:
  text: &text 'Let me check.[TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}]'
expect:
  - content: *text
    finish_reason: stop
  - content: 'Let me check.[{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}]'
    finish_reason: stop
