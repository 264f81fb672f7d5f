title: Instructions and a developer message both arrive
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/pull/39282"
api: responses
request:
  instructions: Never round a depth upwards.
  input:
    - type: message
      role: developer
      content:
        - {type: input_text, text: Give all times in the zone of the port.}
        - {type: input_text, text: Ask before you book anything.}
    - {type: message, role: user, content: [{type: input_text, text: The boat draws two metres.}]}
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
