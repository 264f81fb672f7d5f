title: Reasoning is split from the answer, and its markers are dropped
dialect: gemma4
level: parse
origin: constructed
emission:
  text: |-
    <|channel>thought
    Norway is cold in March.
    <channel|>Bring a coat.
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
