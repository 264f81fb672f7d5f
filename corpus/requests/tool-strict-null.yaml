title: A tool whose strict flag is null is served
level: contract
origin: constructed
api: chat
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
        strict: null
emission:
  text: Noted.
expect:
  content: Noted.
