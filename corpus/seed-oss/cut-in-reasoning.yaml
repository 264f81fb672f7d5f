title: Reasoning that the token limit cuts is still reasoning
dialect: seed-oss
level: parse
origin: constructed
emission:
  text: <seed:think>March is cold there, so the
  end: length
expect:
  reasoning: March is cold there, so the
  finish_reason: length
