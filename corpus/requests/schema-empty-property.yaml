title: A property whose schema is empty is served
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
        parameters: {type: object, properties: {payload: {}, manifest: {type: array, items: {}}}}
emission:
  text: Noted.
expect:
  content: Noted.
