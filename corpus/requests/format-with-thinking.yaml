title: Reasoning may come before an answer in a response format
level: contract
origin: constructed
request:
  response_format:
    type: json_schema
    json_schema:
      name: verdict
      strict: true
      schema: {type: object, properties: {go: {type: boolean}}, required: [go], additionalProperties: false}
  reasoning_effort: high
  messages:
    - {role: user, content: "When can we sail?"}
emission:
  reasoning: Clear.
  text: '{"go": true}'
expect:
  - {reasoning: Clear., content: '{"go": true}'}
  - {content: '{"go": true}', warning: The reasoning that the backend returned did not reach the client.}
