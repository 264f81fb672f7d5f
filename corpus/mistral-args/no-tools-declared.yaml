title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: mistral-args
level: contract
origin: constructed
emission:
  text: &text 'Let me check.[TOOL_CALLS]get_weather[ARGS]{"city": "Oslo"}'
expect:
  - content: *text
    finish_reason: stop
  - content: 'Let me check.get_weather{"city": "Oslo"}'
    finish_reason: stop
