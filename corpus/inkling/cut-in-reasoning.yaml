title: Reasoning that the token limit cuts is still reasoning
dialect: inkling
level: parse
origin: constructed
emission:
  text: <|content_thinking|>March is cold there, so the
  end: length
expect:
  reasoning: March is cold there, so the
  finish_reason: length
