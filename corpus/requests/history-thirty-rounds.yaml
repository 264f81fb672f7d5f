title: Thirty rounds of calls with no user message between them arrive in order
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - $repeat: 30
      items:
        - role: assistant
          content: null
          tool_calls:
            - id: "round{n}x"
              type: function
              function: {name: read_tide, arguments: '{"harbour": "Quay {n} north"}'}
        - {role: tool, tool_call_id: "round{n}x", content: "Gauge {n} shows a rising tide."}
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
