title: Reasoning is split from the answer, and its markers are dropped
dialect: minimax-m3
level: parse
origin: constructed
emission:
  text: <mm:think>Norway is cold in March.</mm:think>Bring a coat.
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
