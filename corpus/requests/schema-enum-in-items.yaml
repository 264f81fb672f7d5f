title: An enum inside the items of a list arrives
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
            services: {type: array, items: {type: string, enum: [laundry, pumpout, craneage]}, uniqueItems: true}
emission:
  text: Noted.
expect:
  content: Noted.
