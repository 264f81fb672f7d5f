title: A conversation that opens with a greeting from the assistant arrives
level: contract
origin: constructed
request:
  messages:
    - {role: system, content: Never round a depth upwards.}
    - {role: assistant, content: "Welcome aboard, how can I help?"}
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
