title: max_tokens ends the answer and reports length
dialect: gemma4
level: contract
origin: constructed
request:
  max_tokens: 16
emission:
  chunks: [One, " two", " three", " four", " five", " six", " seven", " eight", " nine", " ten", " eleven", " twelve", " thirteen", " fourteen", " fifteen", " sixteen", " seventeen", " eighteen"]
expect:
  content: One two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  finish_reason: length
