title: A definition with brackets and a dot in its name is served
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
          properties: {vessel: {$ref: "#/$defs/fleet.Page[Craft]"}}
          $defs: {"fleet.Page[Craft]": {type: object, properties: {call_sign: {type: string}}}}
emission:
  text: Noted.
expect:
  content: Noted.
