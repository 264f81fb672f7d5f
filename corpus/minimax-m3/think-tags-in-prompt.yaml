title: Think tags that the prompt only mentions do not end the reasoning
note: The whole prompt was searched for the closing tag, so the reasoning was streamed as content.
dialect: minimax-m3
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/46042
request:
  messages:
    - {role: system, content: "Put your working between <mm:think></mm:think> tags."}
    - {role: user, content: "What should I pack for Oslo?"}
emission:
  text: <mm:think>March is cold there.</mm:think>Bring a coat.
expect:
  reasoning: March is cold there.
  content: Bring a coat.
  finish_reason: stop
