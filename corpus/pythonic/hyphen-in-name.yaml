title: A declared name with a hyphen is a name, not a subtraction
note: This is no valid Python, so a parser built on Python's own may leave it as text.
dialect: pythonic
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get-weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '[get-weather(city="Oslo")]'
expect:
  - tool_calls:
      - {name: get-weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: '[get-weather(city="Oslo")]'
    finish_reason: stop
