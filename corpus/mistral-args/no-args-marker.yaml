title: The opening brace ends the name when [ARGS] is missing
note: Left as text, it may lose its special tokens.
dialect: mistral-args
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '[TOOL_CALLS]get_weather{"city": "Oslo"}'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: '[TOOL_CALLS]get_weather{"city": "Oslo"}'
    finish_reason: stop
  - content: 'get_weather{"city": "Oslo"}'
    finish_reason: stop
