title: A repeated start marker does not lose the message that it opens
note: The second marker was read as part of the role, and parsing was abandoned.
dialect: harmony
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/43408
emission:
  text: <|channel|>analysis<|message|>March is cold there.<|end|><|start|><|start|>assistant<|channel|>final<|message|>Bring a coat.
expect:
  reasoning: March is cold there.
  content: Bring a coat.
  finish_reason: stop
