title: An earlier call with empty reasoning is served
note: Clients add this for providers that demand the field.
level: contract
origin: constructed
api: chat
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: ""
      reasoning_content: ""
      tool_calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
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
