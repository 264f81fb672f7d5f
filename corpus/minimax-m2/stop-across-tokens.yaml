title: A stop sequence that spans tokens ends the answer and is left out
dialect: minimax-m2
level: parse
origin: constructed
request:
  stop: [THE END]
emission:
  chunks: ["Think first.\n", "</think>", "\n\n", First, " part.", " TH", E E, ND, " Second", " part."]
  reasoning_open: true
expect:
  reasoning: Think first.
  content: First part.
  finish_reason: stop
