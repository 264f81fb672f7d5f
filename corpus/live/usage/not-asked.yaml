title: A stream has no usage unless it is asked for
request:
  messages:
    - {role: user, content: Say hello.}
  stream_options: null
modes: [streamed]
