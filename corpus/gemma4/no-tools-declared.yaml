title: With no tools declared, markup gives no call and is not lost
note: The markers are special tokens, which a server that expects no call may leave out of the text.
dialect: gemma4
level: contract
origin: constructed
emission:
  text: &text |-
    Let me check.
    <|tool_call>call:get_weather{city:<|"|>Oslo<|"|>}<tool_call|>
expect:
  - content: *text
    finish_reason: stop
  - content: |-
      Let me check.
      call:get_weather{city:Oslo}
    finish_reason: stop
