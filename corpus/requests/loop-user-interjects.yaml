title: Words from the user right after a result arrive
level: contract
origin: constructed
request:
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
next:
  - results: [High water comes at dawn.]
    user: Bear in mind that we draw two metres.
    emission:
      text: Noted.
    expect:
      content: Noted.
