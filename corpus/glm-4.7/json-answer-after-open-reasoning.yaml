title: Under a response format, the JSON after the think block is the answer
dialect: glm-4.7
level: parse
origin: constructed
request:
  response_format:
    type: json_schema
    json_schema:
      name: answer
      strict: true
      schema: {type: object, properties: {month: {type: string}}, required: [month], additionalProperties: false}
emission:
  text: 'Borage dislikes frost.</think>{"month": "May"}'
  reasoning_open: true
expect:
  reasoning: Borage dislikes frost.
  content: '{"month": "May"}'
  finish_reason: stop
