title: The arguments may come before the name
dialect: mistral-json
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '[TOOL_CALLS][{"arguments": {"city": "Oslo"}, "name": "get_weather", "id": "h3Kd82Lqa"}]'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
