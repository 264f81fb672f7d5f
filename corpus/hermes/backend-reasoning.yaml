title: Reasoning in a field of its own stays out of the answer
note: OpenAI itself shows no reasoning text, so leaving it out passes. Mixing it into the answer does not.
dialect: hermes
level: contract
origin: constructed
emission:
  reasoning: Norway is cold in March.
  text: Bring a coat.
expect:
  - reasoning: Norway is cold in March.
    content: Bring a coat.
    finish_reason: stop
  - content: Bring a coat.
    finish_reason: stop
