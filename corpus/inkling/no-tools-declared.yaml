title: With no tools declared, markup gives no call and is not lost
note: A server may keep the whole message as text, drop its special tokens, or keep only its body.
dialect: inkling
level: contract
origin: constructed
emission:
  text: get_weather<|content_invoke_tool_json|>{"name":"get_weather","args":{"city":"Oslo"}}<|end_message|>
expect:
  - content: get_weather<|content_invoke_tool_json|>{"name":"get_weather","args":{"city":"Oslo"}}
    finish_reason: stop
  - content: get_weather<|content_invoke_tool_json|>{"name":"get_weather","args":{"city":"Oslo"}}<|end_message|>
    finish_reason: stop
  - content: get_weather{"name":"get_weather","args":{"city":"Oslo"}}
    finish_reason: stop
  - content: '{"name":"get_weather","args":{"city":"Oslo"}}'
    finish_reason: stop
