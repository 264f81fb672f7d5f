title: A backend that fails before its first token gives an error, not an empty answer
dialect: hermes
level: contract
origin: constructed
emission:
  end: error
expect:
  error: true
