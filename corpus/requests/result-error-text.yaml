title: A result that reports an error arrives
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
    - {role: tool, tool_call_id: call00001, content: '{"error": {"message": "The gauge is offline.", "code": 503}}'}
    - {role: assistant, content: I have the reading now.}
    - {role: user, content: "What does that mean for us?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
