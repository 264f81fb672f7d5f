title: A stop request in reasoning invents no closing marker
dialect: gemma4
level: parse
origin: constructed
emission:
  text: |-
    <|channel>thought
    March is cold
  end: cancel
expect:
  reasoning: March is cold
  finish_reason: stop
