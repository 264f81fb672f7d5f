title: A tool whose description is null is served
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: null
        parameters: {type: object, properties: {harbour: {type: string}}}
emission:
  text: Noted.
expect:
  content: Noted.
