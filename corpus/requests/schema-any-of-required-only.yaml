title: An anyOf whose branches only require properties is served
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
            place:
              type: object
              properties: {slip_number: {type: integer}, buoy_colour: {type: string}}
              anyOf: [{required: [slip_number]}, {required: [buoy_colour]}]
emission:
  text: Noted.
expect:
  content: Noted.
