title: A tool whose schema uses $ref, anyOf and pattern is accepted
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: book_berth
        parameters:
          type: object
          properties:
            vessel: {$ref: "#/$defs/vessel"}
            note: {anyOf: [{type: string}, {type: "null"}]}
          required: [vessel]
          $defs:
            vessel: {type: object, properties: {call_sign: {type: string, pattern: "^[A-Z]{4}$"}}}
emission:
  text: Which vessel is it for?
expect:
  content: Which vessel is it for?
  finish_reason: stop
