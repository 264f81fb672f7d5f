title: Reasoning that the token limit cuts is still reasoning
dialect: lfm2
level: parse
origin: constructed
emission:
  text: <think>March is cold there, so the
  end: length
expect:
  reasoning: March is cold there, so the
  finish_reason: length
