title: A bare string in place of the arguments is not lost
note: The model wrote bad arguments, so passing them on as they are is no fault of the server.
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
  text: &text |-
    <tool_call>
    {"name": "get_weather", "arguments": "Oslo"}
    </tool_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: get_weather, arguments: '"Oslo"'}
    finish_reason: tool_calls
