title: Two calls that each end in an id arrive apart and in order
dialect: mistral-json
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: '[TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "k7Qm2Xp9a"}, {"name": "get_weather", "arguments": {"city": "Lima"}, "id": "Zr4Tn8Bw1"}]'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
