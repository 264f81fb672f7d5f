title: An answer that opens inside the reasoning block is still the answer
note: The model skipped its thinking without closing the block that the prompt had opened.
dialect: kimi-k3
level: recovery
origin: constructed
emission:
  text: &text <|open|>response<|sep|>Bring a coat.<|close|>response<|sep|><|close|>message<|sep|>
  reasoning_open: true
expect:
  - content: Bring a coat.
    finish_reason: stop
  - reasoning: *text
    finish_reason: stop
