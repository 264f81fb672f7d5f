title: A response format and its schema reach the model
dialect: hermes
level: contract
origin: constructed
request:
  response_format:
    type: json_schema
    json_schema:
      name: ferry
      strict: true
      schema:
        type: object
        properties: {state: {type: string, enum: [sailing, cancelled]}}
        required: [state]
        additionalProperties: false
emission:
  text: '{"state": "sailing"}'
expect:
  content: '{"state": "sailing"}'
  finish_reason: stop
upstream:
  constraints: true
