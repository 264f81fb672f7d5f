title: A call after reasoning is a call
dialect: mistral-args
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '[THINK]This needs live data.[/THINK][TOOL_CALLS]get_weather[ARGS]{"city": "Oslo"}'
expect:
  reasoning: This needs live data.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
