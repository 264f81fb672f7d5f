title: Reasoning that the token limit cuts is still reasoning
dialect: minimax-m3
level: parse
origin: constructed
emission:
  text: <mm:think>March is cold there, so the
  end: length
expect:
  reasoning: March is cold there, so the
  finish_reason: length
