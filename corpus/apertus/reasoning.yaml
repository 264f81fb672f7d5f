title: Reasoning and the answer arrive apart
dialect: apertus
level: parse
origin: reconstructed
source: https://github.com/ml-explore/mlx-lm/pull/1663
emission:
  text: <|inner_prefix|>Norway is cold in March.<|inner_suffix|>Bring a coat.
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
