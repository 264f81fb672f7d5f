title: A tool with dots and a slash in its name is called by that name, or clearly refused
note: MCP allows such names. A gateway may change it for the model, and must then restore it.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: almanac.tides/read
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  calls: [{id: call00001, type: function, function: {name: almanac.tides/read, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: almanac.tides/read, arguments: {harbour: Bergen}}]
