title: JSON that a response format forced into the open think block is the answer
note: The grammar holds from the first token, so the model cannot close the block. The whole turn is one JSON value that fits the schema.
dialect: minimax-m2
level: recovery
origin: constructed
request:
  response_format:
    type: json_schema
    json_schema:
      name: answer
      strict: true
      schema: {type: object, properties: {month: {type: string}}, required: [month], additionalProperties: false}
emission:
  text: '{"month": "May"}'
  reasoning_open: true
expect:
  content: '{"month": "May"}'
  finish_reason: stop
