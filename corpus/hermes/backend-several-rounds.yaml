title: Two rounds of backend calls each keep their text, ids and results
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
  text: Oslo first.
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
expect:
  content: Oslo first.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: Now Lima.
      calls:
        - {id: call_b2, type: function, function: {name: get_weather, arguments: '{"city": "Lima"}'}}
    expect:
      content: Now Lima.
      tool_calls:
        - {name: get_weather, arguments: {city: Lima}}
      finish_reason: tool_calls
  - results: ["Sun, 24 degrees"]
    emission:
      text: Lima is warmer.
    expect:
      content: Lima is warmer.
      finish_reason: stop
    upstream:
      tool_history: true
