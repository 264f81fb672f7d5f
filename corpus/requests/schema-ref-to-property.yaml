title: A $ref to another property arrives whole
note: Zod 3 writes a repeated schema in this way.
level: contract
origin: constructed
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
            bow_line: {type: object, properties: {length_metres: {type: number, description: From cleat to cleat.}}}
            stern_line: {$ref: "#/properties/bow_line"}
emission:
  text: Noted.
expect:
  content: Noted.
