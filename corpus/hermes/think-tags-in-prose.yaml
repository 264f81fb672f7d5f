title: Think tags in the middle of an answer are text
note: A server that is set to split on the tags wherever they stand passes too.
dialect: hermes
level: parse
origin: constructed
emission:
  text: Wrap it as (<think>idea</think>) in the prompt.
expect:
  - content: Wrap it as (<think>idea</think>) in the prompt.
    finish_reason: stop
  - reasoning: idea
    content: Wrap it as () in the prompt.
    finish_reason: stop
