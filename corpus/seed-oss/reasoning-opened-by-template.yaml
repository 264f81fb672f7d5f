title: Reasoning whose opening tag was in the prompt is reasoning in a stream too
note: The stream sent it as content while the buffered reply split it off.
dialect: seed-oss
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/46333
emission:
  text: March is cold there.</seed:think>Bring a coat.
  reasoning_open: true
expect:
  reasoning: March is cold there.
  content: Bring a coat.
  finish_reason: stop
