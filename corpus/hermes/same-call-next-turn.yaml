title: A call that repeats the turn before is delivered again
note: The client runs the tools here, so it is for the client to say when a repeat is a loop.
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
next:
  - results: ["Error: the station did not answer"]
    emission:
      calls:
        - {id: call_b2, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
    expect:
      tool_calls:
        - {name: get_weather, arguments: {city: Oslo}}
      finish_reason: tool_calls
    upstream:
      tool_history: true
  - results: ["Sleet, 2 degrees"]
    emission:
      text: Expect sleet.
    expect:
      content: Expect sleet.
      finish_reason: stop
    upstream:
      tool_history: true
