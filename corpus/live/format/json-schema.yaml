title: A strict json_schema holds against a prompt that asks for prose
request:
  messages:
    - role: user
      content: In one sentence of plain prose, say which country Oslo is in and whether it is by the sea.
  response_format:
    type: json_schema
    json_schema:
      name: place
      strict: true
      schema:
        type: object
        properties:
          country: {type: string, enum: [Norway, Peru, Japan]}
          by_the_sea: {type: boolean}
        required: [country, by_the_sea]
        additionalProperties: false
needs: [ending]
hope: {says: [Norway]}
