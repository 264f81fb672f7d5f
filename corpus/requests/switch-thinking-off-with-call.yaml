title: A call is still a call when thinking is off
level: contract
origin: constructed
request:
  chat_template_kwargs: {enable_thinking: false}
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
