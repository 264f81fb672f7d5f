title: Twenty turns of calls and results all arrive, in order
level: contract
origin: constructed
request:
  messages:
    - {role: system, content: You are the navigator.}
    - $repeat: 9
      items:
        - {role: user, content: "Check station A{n} now."}
        - role: assistant
          content: null
          tool_calls:
            - {id: "callA000{n}", type: function, function: {name: read_tide, arguments: '{"harbour": "quayA{n}"}'}}
        - {role: tool, tool_call_id: "callA000{n}", content: "Gauge A{n} reads steady."}
        - {role: assistant, content: "Nothing moves at A{n} today."}
    - $repeat: 9
      items:
        - {role: user, content: "Check station B{n} now."}
        - role: assistant
          content: null
          tool_calls:
            - {id: "callB000{n}", type: function, function: {name: read_tide, arguments: '{"harbour": "quayB{n}"}'}}
        - {role: tool, tool_call_id: "callB000{n}", content: "Gauge B{n} reads steady."}
        - {role: assistant, content: "Nothing moves at B{n} today."}
    - $repeat: 2
      items:
        - {role: user, content: "Was round {n} the last?"}
        - {role: assistant, content: "Round {n} closed the list."}
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters:
          type: object
          properties: {harbour: {type: string, description: Name of the place on the chart.}}
          required: [harbour]
emission:
  text: Noted.
expect:
  content: Noted.
