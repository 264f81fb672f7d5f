title: An empty text part beside a full one is served
level: contract
origin: constructed
api: chat
request:
  messages:
    - {role: user, content: [{type: text, text: ""}, {type: text, text: "When can we sail?"}]}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
