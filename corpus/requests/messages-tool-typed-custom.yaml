title: A tool with the type custom and newer fields is an ordinary tool
level: contract
origin: constructed
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: custom
      name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      input_examples: [{harbour: Molde}]
      eager_input_streaming: true
emission:
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
