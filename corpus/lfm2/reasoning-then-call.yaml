title: A call after reasoning is a call
dialect: lfm2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <think>This needs live data.</think><|tool_call_start|>[get_weather(city='Oslo')]<|tool_call_end|>
expect:
  reasoning: This needs live data.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
