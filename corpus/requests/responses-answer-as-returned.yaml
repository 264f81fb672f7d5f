title: An answer item with all the fields of an output item is served
level: contract
origin: constructed
api: responses
request:
  input:
    - {type: message, role: user, content: [{type: input_text, text: "When can we sail?"}]}
    - type: message
      role: assistant
      content: [{type: output_text, text: "Leave at first light, then.", annotations: [], logprobs: []}]
      id: msg_tide01
      status: completed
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
