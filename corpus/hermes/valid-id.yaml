title: A valid id is kept, or rewritten so that its result still pairs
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
    - {id: k7, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}, id: k7}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: Expect sleet.
    expect:
      content: Expect sleet.
      finish_reason: stop
    upstream:
      tool_history: true
