title: A call after reasoning is a call
dialect: granite-3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<think>This needs live data.</think><|tool_call|>[{"name": "get_weather", "arguments": {"city": "Oslo"}}]'
expect:
  reasoning: This needs live data.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
