title: An answer that is sent back with all its null fields is served
note: OpenAI's Python client gives this when a message is dumped.
level: contract
origin: reconstructed
source: "https://github.com/github/copilot-sdk/issues/2061"
api: chat
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: Leave at first light, then.
      refusal: null
      annotations: []
      audio: null
      function_call: null
      tool_calls: null
    - {role: user, content: "And how about the way home?"}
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
