title: Reasoning that the target returned with a call can be sent back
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
        parameters:
          type: object
          properties: {harbour: {type: string, description: Name of the place on the chart.}}
          required: [harbour]
emission:
  reasoning: Ask the almanac.
  calls:
    - {id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}
expect:
  - {reasoning: Ask the almanac., tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]}
  - tool_calls:
      - {name: read_tide, arguments: {harbour: Bergen}}
    warning: The reasoning that the backend returned did not reach the client.
next:
  - results: [High water comes at dawn.]
    emission:
      reasoning: Clear.
      text: Noted.
    expect:
      - {reasoning: Clear., content: Noted.}
      - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
