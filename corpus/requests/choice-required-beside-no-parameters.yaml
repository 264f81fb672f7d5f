title: A forced call works beside a tool that has no parameters
level: contract
origin: constructed
request:
  tool_choice: required
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - {type: function, function: {name: read_clock, description: Gives the time on board.}}
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
