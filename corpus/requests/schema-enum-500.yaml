title: An enum of 500 values arrives whole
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
          properties: {slip: {type: string, enum: [{$repeat: 500, items: ["slip_{n}_x"]}]}}
emission:
  text: Noted.
expect:
  content: Noted.
