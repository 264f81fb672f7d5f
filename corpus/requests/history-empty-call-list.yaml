title: An earlier answer with an empty list of calls arrives, or is clearly refused
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: reconstructed
source: "https://github.com/vllm-project/vllm/pull/30648"
api: chat
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: "Leave at first light, then.", tool_calls: []}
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
