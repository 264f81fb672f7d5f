title: Text that looks like stream framing is ordinary content
dialect: hermes
level: contract
origin: constructed
emission:
  text: &text |-
    A stream ends like this:

    data: [DONE]

    Nothing follows it.
expect:
  content: *text
  finish_reason: stop
