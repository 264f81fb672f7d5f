title: Both parts of an earlier answer arrive
level: contract
origin: constructed
api: responses
request:
  input:
    - {type: message, role: user, content: [{type: input_text, text: "When can we sail?"}]}
    - type: message
      role: assistant
      content:
        - {type: output_text, text: "Leave at first light, then."}
        - {type: output_text, text: Do take the outer channel.}
    - {role: user, content: "And how about the way home?"}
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
