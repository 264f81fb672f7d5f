title: A schema with if, then and dependentRequired is served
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
            vessel:
              type: object
              properties: {multihull: {type: boolean}, beam_metres: {type: number}}
              if: {properties: {multihull: {const: true}}}
              then: {required: [beam_metres]}
              dependentRequired: {beam_metres: [multihull]}
emission:
  text: Noted.
expect:
  content: Noted.
