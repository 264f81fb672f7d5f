title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: deepseek-v3.1
level: contract
origin: constructed
emission:
  text: &text 'Let me check.<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>get_weather<｜tool▁sep｜>{"city": "Oslo"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
expect:
  - content: *text
    finish_reason: stop
  - content: 'Let me check.get_weather{"city": "Oslo"}'
    finish_reason: stop
