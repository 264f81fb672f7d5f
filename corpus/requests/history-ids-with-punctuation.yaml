title: Earlier ids with a dot and a colon are served
level: contract
origin: reconstructed
source: "https://github.com/can1357/oh-my-pi/issues/2055"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - id: "functions.read_tide:0"
          type: function
          function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}
    - {role: tool, tool_call_id: "functions.read_tide:0", content: High water comes at dawn.}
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
