title: Thinking with a budget comes back as a thinking block, and can be sent back
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/issues/20433"
api: messages
request:
  thinking: {type: enabled, budget_tokens: 2048}
  max_tokens: 4096
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  reasoning: Ask the almanac.
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  - {reasoning: Ask the almanac., tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]}
  - tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
    warning: The reasoning that the backend returned did not reach the client.
next:
  - results: [High water comes at dawn.]
    emission:
      reasoning: Clear.
      text: Noted.
    expect:
      - {reasoning: Clear., content: Noted.}
      - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
