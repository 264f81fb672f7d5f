title: A whole call that lacks only the last closing marker is recovered at a normal end
note: Left as text, it may lose its special tokens.
dialect: lfm2
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|tool_call_start|>[get_weather(city='Oslo')]
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: <|tool_call_start|>[get_weather(city='Oslo')]
    finish_reason: stop
  - content: "[get_weather(city='Oslo')]"
    finish_reason: stop
