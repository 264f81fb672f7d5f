title: A schema with patternProperties arrives whole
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
            meters:
              type: object
              patternProperties: {"^socket_[0-9]+$": {type: number, description: Reading in kilowatt hours.}}
emission:
  text: Noted.
expect:
  content: Noted.
