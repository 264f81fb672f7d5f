title: Reasoning and the answer arrive apart
dialect: inkling
level: parse
origin: constructed
emission:
  text: <|content_thinking|>Norway is cold in March.<|end_message|><|message_model|><|content_text|>Bring a coat.<|end_message|>
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
