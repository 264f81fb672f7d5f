title: A history that was trimmed to begin with a call is served
level: contract
origin: constructed
request:
  messages:
    - {role: system, content: Never round a depth upwards.}
    - role: assistant
      content: null
      tool_calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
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
