title: Reasoning is split from the answer, and its markers are dropped
dialect: granite-3
level: parse
origin: constructed
emission:
  text: <think>Norway is cold in March.</think><response>Bring a coat.</response>
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
