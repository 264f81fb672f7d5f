title: Text that could have begun a stop sequence is released when the token limit ends the turn
dialect: hermes
level: contract
origin: constructed
request:
  stop: [HALT]
  max_tokens: 3
emission:
  chunks: [Room, " H", A, " is", " free."]
expect:
  content: Room HA
  finish_reason: length
