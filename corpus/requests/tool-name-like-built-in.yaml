title: A function named like a hosted tool is still a function
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: web_search
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  calls: [{id: call00001, type: function, function: {name: web_search, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: web_search, arguments: {harbour: Bergen}}]
