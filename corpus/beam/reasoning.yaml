title: Reasoning and the answer arrive apart
dialect: beam
level: parse
origin: constructed
emission:
  text: <|channel|>analysis<|message|>Norway is cold in March.<|end|><|start|>assistant<|channel|>final<|message|>Bring a coat.
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
