title: n gives that many choices, or is refused
request:
  messages:
    - {role: user, content: Say hello.}
  n: 2
