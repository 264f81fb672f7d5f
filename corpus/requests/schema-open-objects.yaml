title: Objects with no properties, open in each of three ways, are served
level: contract
origin: reconstructed
source: "https://github.com/netclaw-dev/netclaw/pull/516"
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
            tags: {type: object}
            extras: {type: object, additionalProperties: true}
            notes: {type: object, additionalProperties: {}}
emission:
  text: Noted.
expect:
  content: Noted.
