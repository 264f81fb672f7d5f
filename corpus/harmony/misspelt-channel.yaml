title: A message on a misspelt final channel is kept
note: No branch took the unknown channel, so the reply was empty and looked like a success.
dialect: harmony
level: recovery
origin: reconstructed
source: https://github.com/ai-dynamo/frontend-crates/issues/237
emission:
  text: &text <|channel|>finall<|message|>Bring a coat.
expect:
  - content: Bring a coat.
    finish_reason: stop
  - reasoning: Bring a coat.
    finish_reason: stop
  - content: *text
    finish_reason: stop
  - error: true
