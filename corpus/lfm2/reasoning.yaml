title: Reasoning is split from the answer, and its markers are dropped
dialect: lfm2
level: parse
origin: constructed
emission:
  text: <think>Norway is cold in March.</think>Bring a coat.
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
