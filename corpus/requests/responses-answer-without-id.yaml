title: An answer item with no id, status or annotations is served
note: Codex sends an earlier answer in this way.
level: contract
origin: reconstructed
source: "https://github.com/vllm-project/vllm/pull/29175"
api: responses
request:
  input:
    - {type: message, role: user, content: [{type: input_text, text: "When can we sail?"}]}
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
