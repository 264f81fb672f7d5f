title: A function named python is still a function
note: Some templates and parsers keep that name for a tool of their own.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: python
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  calls: [{id: call00001, type: function, function: {name: python, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: python, arguments: {harbour: Bergen}}]
