title: A backend that fails in an answer gives an error, not a clean finish
dialect: hermes
level: contract
origin: constructed
emission:
  text: Bring a co
  end: error
expect:
  content: Bring a co
  error: true
