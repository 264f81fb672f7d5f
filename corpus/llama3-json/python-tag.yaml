title: The python tag before a call is dropped
note: A server that takes its markers from one model's template has no reason to know this spelling.
dialect: llama3-json
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '<|python_tag|>{"name": "get_weather", "parameters": {"city": "Oslo"}}'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
