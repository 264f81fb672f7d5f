title: A header with no message costs nothing of the answer after it
note: One garbled header at the start made the whole turn an error.
dialect: harmony
level: recovery
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/issues/27720
emission:
  text: &text <|channel|>commentary?<|end|><|start|>assistant<|channel|>final<|message|>Bring a coat.
expect:
  - content: Bring a coat.
    finish_reason: stop
  - content: *text
    finish_reason: stop
