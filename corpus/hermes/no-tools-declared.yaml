title: With no tools declared, markup gives no call and is not lost
dialect: hermes
level: contract
origin: constructed
emission:
  text: &text |-
    Let me check.
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
expect:
  content: *text
  finish_reason: stop
