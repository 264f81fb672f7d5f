title: Parameter names that differ only in punctuation or case arrive apart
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
            slip_id: {type: integer, description: Number in the old ledger.}
            slip-id: {type: string, description: Code on the new sign.}
            slipId: {type: string, description: Key in the booking system.}
emission:
  text: Noted.
expect:
  content: Noted.
