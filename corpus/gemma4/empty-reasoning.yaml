title: An empty reasoning block leaves only the answer
dialect: gemma4
level: parse
origin: constructed
emission:
  text: |-
    <|channel>thought
    <channel|>Bring a coat.
expect:
  content: Bring a coat.
  finish_reason: stop
