title: A reasoning item with a summary and null content is served
note: OpenAI shows no summary to the model, so it need not arrive.
level: contract
origin: constructed
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
    - type: reasoning
      id: rs_tide01
      summary: [{type: summary_text, text: Consulting tables}]
      content: null
      encrypted_content: null
    - {type: message, role: assistant, content: [{type: output_text, text: "Leave at first light, then."}]}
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
