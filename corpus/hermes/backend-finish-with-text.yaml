title: Text in the delta that has the finish reason arrives once
dialect: hermes
level: contract
origin: reconstructed
source: https://github.com/ranxianglei/billion-context/issues/429
emission:
  text: Bring a coat to Oslo.
  stream_form: finish-with-last
modes: [streamed]
expect:
  content: Bring a coat to Oslo.
  finish_reason: stop
