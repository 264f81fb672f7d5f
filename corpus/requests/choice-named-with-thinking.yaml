title: A named call may follow reasoning
level: contract
origin: constructed
request:
  tool_choice: {type: function, function: {name: read_tide}}
  reasoning_effort: high
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  reasoning: Ask the almanac.
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  - {reasoning: Ask the almanac., tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]}
  - tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
    warning: The reasoning that the backend returned did not reach the client.
