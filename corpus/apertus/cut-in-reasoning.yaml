title: Reasoning that the token limit cuts is still reasoning
dialect: apertus
level: parse
origin: constructed
emission:
  text: <|inner_prefix|>March is cold there, so the
  end: length
expect:
  reasoning: March is cold there, so the
  finish_reason: length
