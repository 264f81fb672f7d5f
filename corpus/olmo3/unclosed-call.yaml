title: A whole call that lacks only the last closing marker is recovered at a normal end
note: Left as text, it may lose its special tokens.
dialect: olmo3
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <function_calls>get_weather(city="Oslo")
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: <function_calls>get_weather(city="Oslo")
    finish_reason: stop
  - content: get_weather(city="Oslo")
    finish_reason: stop
