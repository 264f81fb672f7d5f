title: With parallel_tool_calls false, only the first of two calls is a call
dialect: mistral-json
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: false
emission:
  text: '[TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}, {"name": "get_weather", "arguments": {"city": "Lima"}, "id": "Wm5tR90cx"}]'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: '{"name": "get_weather", "arguments": {"city": "Lima"}, "id": "Wm5tR90cx"}'
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: '[TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Lima"}, "id": "Wm5tR90cx"}]'
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
