title: Reasoning that the token limit cuts is still reasoning
dialect: mistral-args
level: parse
origin: constructed
emission:
  text: "[THINK]March is cold there, so the"
  end: length
expect:
  reasoning: March is cold there, so the
  finish_reason: length
