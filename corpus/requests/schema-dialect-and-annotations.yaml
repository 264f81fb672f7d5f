title: $schema, $comment, titles, examples and vendor keywords are served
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
            pontoon:
              type: string
              description: Letter painted on the gate.
              title: Pontoon
              examples: [K]
              deprecated: false
              x-order: 3
              $comment: Checked by the office.
          $schema: "http://json-schema.org/draft-07/schema#"
          additionalProperties: false
emission:
  text: Noted.
expect:
  content: Noted.
