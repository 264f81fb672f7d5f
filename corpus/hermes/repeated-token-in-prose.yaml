title: Forty equal tokens in an answer are no runaway generation
dialect: hermes
level: contract
origin: constructed
emission:
  chunks: [
    "The mask is ", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0",
    "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0",
    "0", " in binary.",
  ]
expect:
  content: The mask is 0000000000000000000000000000000000000000 in binary.
  finish_reason: stop
