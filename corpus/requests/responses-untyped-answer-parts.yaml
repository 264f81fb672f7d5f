title: An answer in parts, with no type, id or status, is served
note: The AI SDK sends an earlier answer in this way.
level: contract
origin: reconstructed
source: "https://github.com/tidyverse/ellmer/issues/1153"
api: responses
request:
  input:
    - {role: user, content: [{type: input_text, text: "When can we sail?"}]}
    - {role: assistant, content: [{type: output_text, text: "Leave at first light, then."}]}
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
