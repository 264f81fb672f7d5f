title: A required name that is no property is served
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
        parameters: {type: object, properties: {pontoon: {type: string}}, required: [pontoon, harbour_dues]}
emission:
  text: Noted.
expect:
  content: Noted.
