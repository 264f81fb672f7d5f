title: A $ref to the root is served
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
          properties: {call_sign: {type: string}, rafted_alongside: {type: array, items: {$ref: "#"}}}
emission:
  text: Noted.
expect:
  content: Noted.
