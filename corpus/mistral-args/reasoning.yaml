title: Reasoning is split from the answer, and its markers are dropped
dialect: mistral-args
level: parse
origin: constructed
emission:
  text: "[THINK]Norway is cold in March.[/THINK]Bring a coat."
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
