title: A schema with $ref and $defs arrives whole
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
          properties: {vessel: {$ref: "#/$defs/Craft"}}
          required: [vessel]
          $defs:
            Craft:
              type: object
              properties:
                call_sign: {type: string, description: Four letters for the radio.}
                rigging: {type: string, enum: [sloop, ketch]}
              required: [call_sign]
emission:
  text: Noted.
expect:
  content: Noted.
