title: The results of two tools each stay with their own call
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - {id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}
        - {id: call00002, type: function, function: {name: read_wind, arguments: '{"cape": "Stad"}'}}
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
    - {role: tool, tool_call_id: call00002, content: A gale blows from the west.}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters:
          type: object
          properties: {harbour: {type: string, description: Name of the place on the chart.}}
          required: [harbour]
    - type: function
      function:
        name: read_wind
        description: Gives the breeze over a headland.
        parameters:
          type: object
          properties: {cape: {type: string, description: Which headland to measure.}}
          required: [cape]
emission:
  text: Noted.
expect:
  content: Noted.
