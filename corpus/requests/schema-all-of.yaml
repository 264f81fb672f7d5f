title: An allOf that joins two objects arrives whole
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
            vessel:
              allOf:
                - {type: object, properties: {beam_metres: {type: number}}, required: [beam_metres]}
                - {type: object, properties: {flag_state: {type: string, description: Country of the register.}}}
emission:
  text: Noted.
expect:
  content: Noted.
