title: A delta with the end of the reasoning and the start of the answer loses neither
note: OpenAI itself shows no reasoning text, so leaving it out is only a warning. Mixing it into the answer fails.
dialect: hermes
level: contract
origin: reconstructed
source: https://github.com/BerriAI/litellm/issues/27492
emission:
  reasoning: Norway is cold in March.
  text: Bring a coat.
  stream_form: reasoning-with-text
modes: [streamed]
expect:
  - reasoning: Norway is cold in March.
    content: Bring a coat.
    finish_reason: stop
  - content: Bring a coat.
    finish_reason: stop
    warning: The reasoning that the backend returned did not reach the client.
