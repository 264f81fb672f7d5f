title: Reasoning is split from the answer, and its markers are dropped
dialect: seed-oss
level: parse
origin: constructed
emission:
  text: |-
    <seed:think>Norway is cold in March.</seed:think>
    Bring a coat.
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
