title: A call ends where its JSON ends, not where its line does
dialect: emulated
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    TOOL_CALL {
      "name": "get_weather",
      "arguments": {
        "city": "Oslo"
      }
    }
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
