title: An earlier freeform call and its result arrive, or are clearly refused
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls: [{id: call00001, type: custom, custom: {name: send_signal, input: "hoist \"Papa\"\nthen wait"}}]
    - {role: tool, tool_call_id: call00001, content: The flags are flying now.}
  tools: [{type: custom, custom: {name: send_signal, description: Hoists a row of flags.}}]
emission:
  text: Noted.
expect:
  content: Noted.
