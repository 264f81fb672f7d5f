title: max_completion_tokens ends the answer and reports length
dialect: qwen3-xml
level: contract
origin: constructed
request:
  max_completion_tokens: 3
emission:
  chunks: [One, " two", " three", " four", " five", " six"]
expect:
  content: One two three
  finish_reason: length
