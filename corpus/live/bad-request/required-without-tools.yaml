title: required with no tools gets a 4xx
request:
  messages:
    - {role: user, content: Say hello.}
  tool_choice: required
invalid: true
