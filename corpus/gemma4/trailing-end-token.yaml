title: An end-of-turn token that the backend leaves in the text is not content
dialect: gemma4
level: recovery
origin: constructed
emission:
  text: Bring a coat.<turn|>
expect:
  content: Bring a coat.
  finish_reason: stop
