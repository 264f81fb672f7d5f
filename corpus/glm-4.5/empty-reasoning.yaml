title: An empty reasoning block leaves only the answer
dialect: glm-4.5
level: parse
origin: constructed
emission:
  text: |-

    <think></think>
    Bring a coat.
expect:
  content: Bring a coat.
  finish_reason: stop
