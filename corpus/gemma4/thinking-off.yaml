title: With thinking off, the answer is content
dialect: gemma4
level: contract
origin: constructed
request:
  enable_thinking: false
emission:
  text: Bring a coat.
expect:
  content: Bring a coat.
  finish_reason: stop
