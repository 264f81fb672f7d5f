title: Instructions and a system message both arrive
level: contract
origin: constructed
api: responses
request:
  instructions: Never round a depth upwards.
  input:
    - {role: system, content: Give all times in the zone of the port.}
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      name: read_tide
      description: Gives the next high water at a port.
      parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      strict: false
emission:
  text: Noted.
expect:
  content: Noted.
