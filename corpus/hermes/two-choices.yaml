title: "n: 2 gives two whole choices"
dialect: hermes
level: contract
origin: constructed
request:
  n: 2
emission:
  text: Bring a coat.
expect:
  content: Bring a coat.
  finish_reason: stop
