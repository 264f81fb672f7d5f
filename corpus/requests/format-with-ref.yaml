title: A response format with a $ref arrives whole
level: contract
origin: constructed
request:
  response_format:
    type: json_schema
    json_schema:
      name: verdict
      strict: true
      schema:
        type: object
        properties: {rigging: {$ref: "#/$defs/Rig"}}
        required: [rigging]
        additionalProperties: false
        $defs: {Rig: {type: string, enum: [sloop, ketch]}}
  messages:
    - {role: user, content: "When can we sail?"}
emission:
  text: '{"rigging": "ketch"}'
expect:
  content: '{"rigging": "ketch"}'
