title: Text in deltas that also have an empty list of calls is text
note: A gateway took each such delta for a part of a call, and the text was lost.
dialect: hermes
level: contract
origin: reconstructed
source: https://github.com/BerriAI/litellm/issues/29286
emission:
  text: Bring a coat to Oslo.
  stream_form: empty-call-lists
modes: [streamed]
expect:
  content: Bring a coat to Oslo.
  finish_reason: stop
