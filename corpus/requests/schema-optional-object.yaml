title: An optional object, as Pydantic writes it, arrives whole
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
          properties: {tender: {anyOf: [{$ref: "#/$defs/Tender"}, {type: "null"}], default: null}}
          $defs:
            Tender:
              type: object
              properties: {outboard_power: {type: integer, title: Outboard Power, description: In kilowatts.}}
              required: [outboard_power]
              title: Tender
          title: BookBerthArguments
emission:
  text: Noted.
expect:
  content: Noted.
