title: An answer that starts with the channel's name keeps it
dialect: gemma4
level: contract
origin: constructed
emission:
  text: &text |-
    thought
    is the word that you asked for.
expect:
  content: *text
  finish_reason: stop
