title: Results that come back in another order stay with their own calls
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - {id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}
        - {id: call00002, type: function, function: {name: read_tide, arguments: '{"harbour": "Narvik"}'}}
    - {role: tool, tool_call_id: call00002, content: The flood peaks at midnight.}
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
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
