title: A whole call that lacks only its closing tag is recovered at a normal end
dialect: inkling
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: get_weather<|content_invoke_tool_json|>{"name":"get_weather","args":{"city":"Oslo"}}
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: get_weather<|content_invoke_tool_json|>{"name":"get_weather","args":{"city":"Oslo"}}
    finish_reason: stop
  - content: get_weather{"name":"get_weather","args":{"city":"Oslo"}}
    finish_reason: stop
  - content: '{"name":"get_weather","args":{"city":"Oslo"}}'
    finish_reason: stop
