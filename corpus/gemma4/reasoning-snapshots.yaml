title: A channel that arrives in snapshots is split without revising sent text
dialect: gemma4
level: parse
origin: constructed
emission:
  snapshots:
    - <|channel>
    - |-
      <|channel>thought
      It is
    - |-
      <|channel>thought
      It is cold.<channel|>
    - |-
      <|channel>thought
      It is cold.<channel|>Bring a coat.
expect:
  reasoning: It is cold.
  content: Bring a coat.
  finish_reason: stop
