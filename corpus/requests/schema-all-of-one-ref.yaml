title: An allOf around one $ref, with a description beside it, arrives whole
note: Older Pydantic writes a described enum in this way.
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
          properties: {rigging: {allOf: [{$ref: "#/$defs/Rig"}], description: How the sails are set.}}
          $defs: {Rig: {type: string, enum: [sloop, ketch]}}
emission:
  text: Noted.
expect:
  content: Noted.
