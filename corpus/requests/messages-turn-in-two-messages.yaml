title: An assistant turn that is split over two messages arrives
level: contract
origin: reconstructed
source: "https://github.com/CopilotKit/CopilotKit/issues/2191"
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: [{type: text, text: I am opening the tables now.}]}
    - {role: assistant, content: [{type: tool_use, id: call00001, name: read_tide, input: {harbour: Bergen}}]}
    - {role: user, content: [{type: tool_result, tool_use_id: call00001, content: High water comes at dawn.}]}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
