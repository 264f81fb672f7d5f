title: The nullable keyword of OpenAPI is served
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
          properties: {pontoon: {type: string, description: Letter painted on the gate., nullable: true}}
emission:
  text: Noted.
expect:
  content: Noted.
