title: Each of two results is paired with its own call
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
    - {id: call_b2, type: function, function: {name: get_weather, arguments: '{"city": "Lima"}'}}
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees", "Sun, 24 degrees"]
    emission:
      text: Lima is warmer.
    expect:
      content: Lima is warmer.
      finish_reason: stop
    upstream:
      tool_history: true
