title: A forced call works after a result
level: contract
origin: constructed
request:
  tool_choice: required
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  calls: [{id: call00002, type: function, function: {name: read_tide, arguments: '{"harbour": "Narvik"}'}}]
expect:
  tool_calls: [{name: read_tide, arguments: {harbour: Narvik}}]
