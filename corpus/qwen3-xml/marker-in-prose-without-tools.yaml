title: With no tools declared, an opening tag in prose swallows nothing
dialect: qwen3-xml
level: contract
origin: constructed
emission:
  text: Write <tool_call> first, and the call after it.
expect:
  content: Write <tool_call> first, and the call after it.
  finish_reason: stop
