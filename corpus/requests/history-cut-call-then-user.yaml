title: A conversation goes on after a call that was cut off, or is clearly refused
level: contract
origin: reconstructed
source: "https://github.com/liquidos-ai/AutoAgents/issues/307"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Berg'}}]
    - {role: tool, tool_call_id: call00001, content: The arguments could not be read.}
    - {role: user, content: "Try that once more, please."}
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
