title: An answer under a strict json_schema arrives as content
dialect: hermes
level: contract
origin: constructed
request:
  response_format:
    type: json_schema
    json_schema:
      name: weather
      strict: true
      schema:
        type: object
        properties: {city: {type: string}, degrees: {type: integer}}
        required: [city, degrees]
        additionalProperties: false
emission:
  text: '{"city": "Oslo", "degrees": 2}'
expect:
  content: '{"city": "Oslo", "degrees": 2}'
  finish_reason: stop
