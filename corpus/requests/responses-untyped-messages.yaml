title: Messages with a role and no type are served
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/issues/26394"
api: responses
request:
  input:
    - {role: system, content: Never round a depth upwards.}
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: "Leave at first light, then."}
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
