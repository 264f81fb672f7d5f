title: Usage comes in a last chunk when it is asked for
request:
  messages:
    - {role: user, content: Say hello.}
  stream_options: {include_usage: true}
modes: [streamed]
