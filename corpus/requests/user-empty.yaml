title: A conversation with an empty user message is served
level: contract
origin: constructed
api: chat
request:
  messages:
    - {role: user, content: ""}
    - {role: assistant, content: "How can I help with the passage?"}
    - {role: user, content: "When can we sail?"}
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
