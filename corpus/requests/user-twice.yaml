title: Two user messages in a row both arrive
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: The boat draws two metres.}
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
