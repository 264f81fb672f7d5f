title: Text before the closing tag is reasoning when the prompt opened the block
dialect: kimi-k3
level: parse
origin: constructed
emission:
  text: Norway is cold in March.<|close|>think<|sep|><|open|>response<|sep|>Bring a coat.<|close|>response<|sep|><|close|>message<|sep|>
  reasoning_open: true
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
