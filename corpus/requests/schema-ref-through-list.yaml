title: A $ref whose path has a list index is served
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/issues/16790"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters:
          type: object
          properties:
            bow_line: {anyOf: [{type: string}, {type: object, properties: {length_metres: {type: number}}}]}
            stern_line: {$ref: "#/properties/bow_line/anyOf/1"}
emission:
  text: Noted.
expect:
  content: Noted.
