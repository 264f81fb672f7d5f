title: Text before the closing tag is reasoning when the prompt opened the block
dialect: minicpm5
level: parse
origin: constructed
emission:
  text: |-
    Norway is cold in March.
    </think>

    Bring a coat.
  reasoning_open: true
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
