title: Integer bounds of sixteen digits are served
note: Zod adds these bounds to every integer.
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
          properties: {tonnage: {type: integer, minimum: -9007199254740991, maximum: 9007199254740991}}
emission:
  text: Noted.
expect:
  content: Noted.
