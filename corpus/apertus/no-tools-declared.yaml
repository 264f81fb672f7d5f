title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: apertus
level: contract
origin: constructed
emission:
  text: &text '<|tools_prefix|>[{"get_weather": {"city": "Oslo"}}]<|tools_suffix|>'
expect:
  - content: *text
    finish_reason: stop
  - content: '[{"get_weather": {"city": "Oslo"}}]'
    finish_reason: stop
