title: A nested object that allows no property is served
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
          properties: {confirmation: {type: object, properties: {}, additionalProperties: false}}
          required: [confirmation]
emission:
  text: Noted.
expect:
  content: Noted.
