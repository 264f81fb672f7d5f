title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: lfm2
level: contract
origin: constructed
emission:
  text: &text Let me check.<|tool_call_start|>[get_weather(city='Oslo')]<|tool_call_end|>
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.[get_weather(city='Oslo')]
    finish_reason: stop
