title: Channel markers that are cut between deltas are still markers
dialect: gemma4
level: parse
origin: constructed
emission:
  chunks: ["<|chan", nel>tho, ught, "\nIt is cold.<chan", nel|>Bring a coat.]
expect:
  reasoning: It is cold.
  content: Bring a coat.
  finish_reason: stop
