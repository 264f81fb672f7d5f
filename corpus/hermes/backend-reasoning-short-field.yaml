title: Reasoning in a field called reasoning reaches the client too
note: That is the name that vLLM gives the field.
dialect: hermes
level: contract
origin: constructed
emission:
  reasoning: Norway is cold in March.
  reasoning_field: reasoning
  text: Bring a coat.
expect:
  - reasoning: Norway is cold in March.
    content: Bring a coat.
    finish_reason: stop
  - content: Bring a coat.
    finish_reason: stop
    warning: The reasoning that the backend returned did not reach the client.
