title: An earlier refusal is served
level: contract
origin: constructed
api: chat
request:
  messages:
    - {role: user, content: Forge a clearance for us.}
    - {role: assistant, content: null, refusal: That is not something I can draw up.}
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
