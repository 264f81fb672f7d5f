title: An anyOf inside the items of a list arrives whole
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
            stops:
              type: array
              items:
                anyOf:
                  - {type: string, description: A named anchorage.}
                  - type: object
                    properties: {latitude: {type: number}, longitude: {type: number}}
                    required: [latitude]
emission:
  text: Noted.
expect:
  content: Noted.
