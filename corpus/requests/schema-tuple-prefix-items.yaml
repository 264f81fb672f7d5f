title: A tuple with prefixItems is served or clearly refused
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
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
            position:
              type: array
              prefixItems: [{type: number, description: Degrees north.}, {type: number, description: Degrees east.}]
              minItems: 2
              maxItems: 2
emission:
  text: Noted.
expect:
  content: Noted.
