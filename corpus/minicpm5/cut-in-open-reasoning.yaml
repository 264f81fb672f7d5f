title: Pre-opened reasoning that the token limit cuts is still reasoning
dialect: minicpm5
level: parse
origin: constructed
emission:
  text: March is cold there, so the
  reasoning_open: true
  end: length
expect:
  reasoning: March is cold there, so the
  finish_reason: length
