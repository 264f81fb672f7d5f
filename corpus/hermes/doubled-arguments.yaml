title: Arguments that hold the same JSON object twice are delivered once
dialect: hermes
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  calls:
    - id: call_a1
      type: function
      function: {name: get_weather, arguments: '{"city": "Oslo"}{"city": "Oslo"}'}
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
