title: A second thought channel is added to the reasoning or left whole
note: Servers differ in what they put between the two thoughts.
dialect: gemma4
level: recovery
origin: constructed
emission:
  text: |-
    <|channel>thought
    It is cold.
    <channel|>Bring a coat.
    <|channel>thought
    It may rain too.
    <channel|>And boots.
expect:
  - reasoning: |-
      It is cold.
      It may rain too.
    content: |-
      Bring a coat.
      And boots.
    finish_reason: stop
  - reasoning: |-
      It is cold.

      It may rain too.
    content: |-
      Bring a coat.
      And boots.
    finish_reason: stop
  - reasoning: It is cold.It may rain too.
    content: |-
      Bring a coat.
      And boots.
    finish_reason: stop
  - reasoning: It is cold.
    content: |-
      Bring a coat.
      <|channel>thought
      It may rain too.
      <channel|>And boots.
    finish_reason: stop
