title: The choice auto with no tools is served or clearly refused
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: constructed
api: chat
request:
  tool_choice: auto
  parallel_tool_calls: true
  messages:
    - {role: user, content: "When can we sail?"}
emission:
  text: Noted.
expect:
  content: Noted.
