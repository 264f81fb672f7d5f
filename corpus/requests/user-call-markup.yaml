title: Call markup that the user quotes stays text
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: 'My log shows <tool_call>{"name": "drop_anchor"}</tool_call> and nothing happened.'}
    - {role: assistant, content: That was never run as a call.}
    - {role: user, content: "When can we sail?"}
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
