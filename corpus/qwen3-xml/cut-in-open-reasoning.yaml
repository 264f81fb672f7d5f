title: Pre-opened reasoning that the token limit cuts is still reasoning
dialect: qwen3-xml
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/35230
emission:
  text: First convert the miles to kilometres, and then
  reasoning_open: true
  end: length
expect:
  reasoning: First convert the miles to kilometres, and then
  finish_reason: length
