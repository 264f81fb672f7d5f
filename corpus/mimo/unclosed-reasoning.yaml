title: Reasoning that never closes is reasoning at a normal end too
dialect: mimo
level: recovery
origin: constructed
emission:
  text: <think>March is cold there.
expect:
  reasoning: March is cold there.
  finish_reason: stop
