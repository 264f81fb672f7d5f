title: Objects in a list of lists arrive whole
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
            legs:
              type: array
              items:
                type: array
                items: {type: object, properties: {bearing: {type: integer, description: Degrees from true north.}}}
emission:
  text: Noted.
expect:
  content: Noted.
