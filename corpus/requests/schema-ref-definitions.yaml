title: A $ref into definitions arrives whole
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
          properties: {vessel: {$ref: "#/definitions/Craft"}}
          definitions:
            Craft:
              type: object
              properties: {call_sign: {type: string, description: Four letters for the radio.}}
              required: [call_sign]
emission:
  text: Noted.
expect:
  content: Noted.
