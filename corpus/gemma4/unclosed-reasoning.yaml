title: Reasoning that never closes is reasoning at a normal end too
dialect: gemma4
level: recovery
origin: constructed
emission:
  text: |-
    <|channel>thought
    March is cold there.
expect:
  reasoning: March is cold there.
  finish_reason: stop
