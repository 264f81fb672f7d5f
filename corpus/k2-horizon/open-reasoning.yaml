title: Text before the closing tag is reasoning when the prompt opened the block
dialect: k2-horizon
level: parse
origin: reconstructed
source: https://github.com/ml-explore/mlx-lm/pull/1841
emission:
  text: Norway is cold in March.</ifm|think>Bring a coat.
  reasoning_open: true
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
