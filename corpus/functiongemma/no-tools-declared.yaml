title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: functiongemma
level: contract
origin: constructed
emission:
  text: &text Let me check.<start_function_call>call:get_weather{city:<escape>Oslo<escape>}<end_function_call>
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.call:get_weather{city:Oslo}
    finish_reason: stop
