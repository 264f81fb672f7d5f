title: Reasoning that the token limit cuts is still reasoning
dialect: muse
level: parse
origin: constructed
emission:
  text: " to=self<|message|>March is cold there, so the"
  end: length
expect:
  reasoning: March is cold there, so the
  finish_reason: length
