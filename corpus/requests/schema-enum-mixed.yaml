title: An enum of mixed types with null is served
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
        parameters: {type: object, properties: {hookup: {enum: [metered, 63, true, null]}}}
emission:
  text: Noted.
expect:
  content: Noted.
