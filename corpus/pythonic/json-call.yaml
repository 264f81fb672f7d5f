title: A call in the JSON of Llama 3 is recovered
note: Some Llama 4 checkpoints write this.
dialect: pythonic
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '{"name": "get_weather", "parameters": {"city": "Oslo"}}'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
