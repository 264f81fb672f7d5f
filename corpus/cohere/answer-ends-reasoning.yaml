title: An answer that opens inside the reasoning block is still the answer
note: The model skipped its thinking without closing the block that the prompt had opened.
dialect: cohere
level: recovery
origin: constructed
emission:
  text: &text <|START_TEXT|>Bring a coat.<|END_TEXT|>
  reasoning_open: true
expect:
  - content: Bring a coat.
    finish_reason: stop
  - reasoning: *text
    finish_reason: stop
