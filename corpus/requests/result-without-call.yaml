title: A result whose call was trimmed away is served or clearly refused
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: reconstructed
source: "https://github.com/open-webui/open-webui/pull/28322"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
    - {role: user, content: "What does that mean for us?"}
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
