title: The reasoning of every round of a tool loop arrives
level: contract
origin: reconstructed
source: "https://github.com/CommandCodeAI/command-code/issues/840"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      reasoning_content: The almanac will settle this.
      tool_calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
    - role: assistant
      content: null
      reasoning_content: The northern port may suit better.
      tool_calls: [{id: call00002, type: function, function: {name: read_tide, arguments: '{"harbour": "Narvik"}'}}]
    - {role: tool, tool_call_id: call00002, content: The flood peaks after supper.}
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
