title: The effort none reaches the model
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/pull/27221"
request:
  reasoning_effort: none
  messages:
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
