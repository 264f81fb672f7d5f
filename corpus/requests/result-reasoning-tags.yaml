title: Reasoning tags in a result stay text
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
    - role: tool
      tool_call_id: call00001
      content: "The transcript reads: <think>check the moon</think> and then stops."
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
