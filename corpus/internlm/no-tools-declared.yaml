title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: internlm
level: contract
origin: constructed
emission:
  text: &text |-
    <|action_start|><|plugin|>
    {"name": "get_weather", "parameters": {"city": "Oslo"}}<|action_end|>
expect:
  - content: *text
    finish_reason: stop
  - content: |-
      
      {"name": "get_weather", "parameters": {"city": "Oslo"}}
    finish_reason: stop
