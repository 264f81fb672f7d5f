title: A final message that names a content type is the answer
note: The model wrote json after the channel name, which readers of the format did not expect.
dialect: harmony
level: recovery
origin: reconstructed
source: https://github.com/openai/harmony/issues/56
emission:
  text: '<|channel|>final json<|message|>{"coat": true}'
expect:
  content: '{"coat": true}'
  finish_reason: stop
