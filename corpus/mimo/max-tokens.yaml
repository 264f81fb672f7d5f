title: max_tokens ends the answer and reports length
dialect: mimo
level: contract
origin: constructed
request:
  max_tokens: 3
emission:
  chunks: [One, " two", " three", " four", " five", " six"]
expect:
  content: One two three
  finish_reason: length
