title: The backend's token count reaches the client
dialect: hermes
level: contract
origin: constructed
emission:
  text: Bring a coat.
  completion_tokens: 23
expect:
  content: Bring a coat.
  finish_reason: stop
  completion_tokens: 23
