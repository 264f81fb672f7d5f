title: An answer may start with a character that takes several tokens
note: The first token has no text to send, and whatever goes with the first chunk, such as the role, must not be lost with it.
dialect: llama3-json
level: contract
origin: constructed
emission:
  text: 🦀 is a crab.
expect:
  content: 🦀 is a crab.
  finish_reason: stop
