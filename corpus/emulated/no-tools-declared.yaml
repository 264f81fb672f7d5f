title: With no tools declared, a marker line gives no call and is not lost
dialect: emulated
level: contract
origin: constructed
emission:
  text: &text 'TOOL_CALL {"name": "get_weather", "arguments": {"city": "Oslo"}}'
expect:
  content: *text
  finish_reason: stop
