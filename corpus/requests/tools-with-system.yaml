title: Tools and a system prompt both arrive
level: contract
origin: constructed
request:
  messages:
    - {role: system, content: Never round a depth upwards.}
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
