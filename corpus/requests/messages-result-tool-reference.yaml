title: A result that refers to a tool is served or clearly refused
note: Claude Code sends this after it has searched for tools.
level: contract
origin: constructed
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: [{type: tool_use, id: call00001, name: read_tide, input: {harbour: Bergen}}]}
    - role: user
      content:
        - type: tool_result
          tool_use_id: call00001
          content: [{type: text, text: One more tool was found.}, {type: tool_reference, tool_name: read_tide}]
        - {type: text, text: "What does that mean for us?"}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
