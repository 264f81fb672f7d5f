title: Twelve results of one turn arrive, each with its call
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - $repeat: 12
          items:
            - id: "gauge{n}x"
              type: function
              function: {name: read_tide, arguments: '{"harbour": "Quay {n} north"}'}
    - {$repeat: 12, items: [{role: tool, tool_call_id: "gauge{n}x", content: "Gauge {n} shows a rising tide."}]}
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
