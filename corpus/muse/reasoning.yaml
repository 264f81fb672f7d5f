title: Reasoning and the answer arrive apart
dialect: muse
level: parse
origin: constructed
emission:
  text: " to=self<|message|>Norway is cold in March.<|eom|><|start|>assistant to=user<|message|>Bring a coat."
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
