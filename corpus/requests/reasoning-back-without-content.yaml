title: Reasoning that is sent back in a message with no content key reaches the model
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/issues/19357"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      reasoning_content: The almanac will settle this.
      tool_calls:
        - {id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters:
          type: object
          properties: {harbour: {type: string, description: Name of the place on the chart.}}
          required: [harbour]
emission:
  reasoning: Clear.
  text: Noted.
expect:
  - {reasoning: Clear., content: Noted.}
  - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
