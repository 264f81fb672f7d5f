title: Cache marks on a tool, a call and a result change nothing
level: contract
origin: constructed
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content:
        - type: tool_use
          id: call00001
          name: read_tide
          input:
            harbour: Bergen
          cache_control: {type: ephemeral}
    - role: user
      content:
        - type: tool_result
          tool_use_id: call00001
          content: High water comes at dawn.
          cache_control: {type: ephemeral}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      cache_control: {type: ephemeral}
emission:
  text: Noted.
expect:
  content: Noted.
