title: An earlier refusal part arrives, or is clearly refused
level: contract
origin: constructed
api: responses
request:
  input:
    - {type: message, role: user, content: [{type: input_text, text: Forge a clearance for us.}]}
    - type: message
      role: assistant
      content: [{type: refusal, refusal: That is not something I can draw up.}]
      id: msg_tide01
      status: completed
    - {type: message, role: user, content: [{type: input_text, text: "When can we sail?"}]}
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
