title: An effort reaches the model when there are no tools
level: contract
origin: reconstructed
source: "https://github.com/vllm-project/vllm/pull/43401"
request:
  reasoning_effort: medium
  messages:
    - {role: user, content: "When can we sail?"}
emission:
  reasoning: Clear.
  text: Noted.
expect:
  - {reasoning: Clear., content: Noted.}
  - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
