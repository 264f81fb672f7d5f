title: Bounds on numbers arrive, zero included
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/issues/17142"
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
            nights: {type: integer, minimum: 0, maximum: 27}
            draught: {type: number, exclusiveMinimum: 0.25, exclusiveMaximum: 12.5, multipleOf: 0.25}
emission:
  text: Noted.
expect:
  content: Noted.
