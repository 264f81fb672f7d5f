title: A stop sequence that spans tokens ends the answer and is left out
dialect: hermes
level: contract
origin: constructed
request:
  stop: [THE END]
emission:
  chunks: [First, " part.", " TH", E E, ND, " Second", " part."]
expect:
  content: First part.
  finish_reason: stop
