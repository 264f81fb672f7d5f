title: A property whose schema is true is served
level: contract
origin: reconstructed
source: "https://github.com/mezmo/aura/issues/358"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters: {type: object, properties: {payload: true, pontoon: {type: string}}}
emission:
  text: Noted.
expect:
  content: Noted.
