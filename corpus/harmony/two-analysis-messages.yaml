title: A second analysis message is reasoning too
dialect: harmony
level: parse
origin: constructed
emission:
  text: <|channel|>analysis<|message|>Norway is cold in March.<|end|><|start|>assistant<|channel|>analysis<|message|>It is wet as well.<|end|><|start|>assistant<|channel|>final<|message|>Bring a coat.
expect:
  reasoning: |-
    Norway is cold in March.
    It is wet as well.
  content: Bring a coat.
  finish_reason: stop
