title: Reasoning that the token limit cuts is still reasoning
dialect: beam
level: parse
origin: constructed
emission:
  text: <|channel|>analysis<|message|>March is cold there, so the
  end: length
expect:
  reasoning: March is cold there, so the
  finish_reason: length
