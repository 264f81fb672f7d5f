title: Reasoning, text and a call of one earlier turn all arrive
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/issues/26395"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: I am opening the tables now.
      reasoning_content: The almanac will settle this.
      tool_calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  reasoning: Clear.
  text: Noted.
expect:
  - {reasoning: Clear., content: Noted.}
  - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
