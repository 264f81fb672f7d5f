title: A $ref inside a definition, and one inside items, arrive whole
level: contract
origin: reconstructed
source: "https://github.com/abetlen/llama-cpp-python/issues/1048"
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
          properties: {flotilla: {type: array, items: {$ref: "#/$defs/Craft"}}}
          $defs:
            Craft: {type: object, properties: {rigging: {$ref: "#/$defs/Rig", description: How the sails are set.}}}
            Rig: {type: string, enum: [sloop, ketch]}
emission:
  text: Noted.
expect:
  content: Noted.
