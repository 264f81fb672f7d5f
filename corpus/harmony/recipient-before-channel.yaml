title: The recipient may stand before the channel, straight after the prompt
dialect: harmony
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: ' to=functions.get_weather<|channel|>commentary json<|message|>{"city":"Oslo"}'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
