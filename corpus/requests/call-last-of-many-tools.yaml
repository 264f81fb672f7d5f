title: The last of forty tools can be called
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - $repeat: 39
      items:
        - type: function
          function:
            name: "gauge_{n}_x"
            description: "Reads dial {n}."
            parameters: {type: object, properties: {}}
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
