title: Parameters named like keywords that gateways strip arrive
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
            strict: {type: boolean, description: Refuse any other slip.}
            title: {type: string, description: How to address the skipper.}
            default: {type: string, description: Slip to fall back on.}
            format: {type: string, description: Paper size of the receipt.}
            pattern: {type: string, description: How the lines are laid.}
            additionalProperties: {type: string, description: Other boats of the owner.}
          required: [strict, title]
emission:
  text: Noted.
expect:
  content: Noted.
