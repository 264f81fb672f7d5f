title: Pre-opened reasoning that the token limit cuts is still reasoning
dialect: kimi-k3
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/56850
emission:
  text: Compare the two timetables, starting with the
  reasoning_open: true
  end: length
expect:
  reasoning: Compare the two timetables, starting with the
  finish_reason: length
