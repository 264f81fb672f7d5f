title: Reasoning that the token limit cuts is still reasoning
dialect: glm-4.5
level: parse
origin: constructed
emission:
  text: "\n<think>March is cold there, so the"
  end: length
expect:
  reasoning: March is cold there, so the
  finish_reason: length
