title: The server takes back its own call with a result, and answers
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
  text: '[TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}]'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: Expect sleet in Oslo.
    expect:
      content: Expect sleet in Oslo.
      finish_reason: stop
