title: A call needs no whitespace around or inside its JSON
dialect: hermes
level: parse
origin: constructed
source: https://github.com/ai-dynamo/dynamo/pull/2915
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <tool_call>{"name":"get_weather","arguments":{"city":"Oslo"}}</tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
