title: Type lists on a list, its items and an object arrive whole
level: contract
origin: reconstructed
source: "https://github.com/Layr-Labs/d-inference/pull/310"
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
            guests: {type: [array, "null"], items: {type: [string, "null"]}}
            tender: {type: [object, "null"], properties: {outboard_power: {type: integer}}}
emission:
  text: Noted.
expect:
  content: Noted.
