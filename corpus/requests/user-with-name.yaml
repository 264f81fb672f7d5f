title: Messages that name their speakers are served
level: contract
origin: constructed
api: chat
request:
  messages:
    - {role: user, content: The boat draws two metres., name: skipper}
    - {role: assistant, content: That rules out the inner channel., name: navigator}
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
