title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: kimi-k2
level: contract
origin: constructed
emission:
  text: &text 'Let me check.<|tool_calls_section_begin|><|tool_call_begin|>functions.get_weather:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
expect:
  - content: *text
    finish_reason: stop
  - content: 'Let me check.functions.get_weather:0{"city": "Oslo"}'
    finish_reason: stop
