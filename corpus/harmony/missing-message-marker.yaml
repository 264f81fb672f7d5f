title: An answer that follows its channel name with no message marker is kept
note: The whole answer was read as a header, and the client got reasoning and no content.
dialect: harmony
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/45213
emission:
  text: &text <|channel|>analysis<|message|>March is cold there.<|end|><|start|>assistant<|channel|>final Bring a coat.
expect:
  - reasoning: March is cold there.
    content: Bring a coat.
    finish_reason: stop
  - reasoning: March is cold there.
    content: <|start|>assistant<|channel|>final Bring a coat.
    finish_reason: stop
  - reasoning: March is cold there.
    content: <|channel|>final Bring a coat.
    finish_reason: stop
  - content: *text
    finish_reason: stop
  - error: true
