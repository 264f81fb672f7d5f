title: The descriptions of a tool and of its properties reach the model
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
            vessel: {type: string, description: The name painted on the stern.}
            draught: {type: number, description: "Depth below the waterline, in metres."}
          required: [vessel]
emission:
  text: Noted.
expect:
  content: Noted.
