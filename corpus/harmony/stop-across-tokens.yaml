title: A stop sequence that spans tokens ends the answer and is left out
dialect: harmony
level: parse
origin: constructed
request:
  stop: [THE END]
emission:
  chunks: ["<|channel|>", final, "<|message|>", First, " part.", " TH", E E, ND, " Second", " part."]
expect:
  content: First part.
  finish_reason: stop
