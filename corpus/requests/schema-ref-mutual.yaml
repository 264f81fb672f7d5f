title: Two definitions that refer to each other are served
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
          $defs:
            Craft: {type: object, properties: {owned_by: {$ref: "#/$defs/Owner"}}}
            Owner:
              type: object
              properties: {surname: {type: string}, fleet: {type: array, items: {$ref: "#/$defs/Craft"}}}
emission:
  text: Noted.
expect:
  content: Noted.
