title: One call becomes one tool call, with no markup in the content
dialect: apertus
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<|tools_prefix|>[{"get_weather": {"city": "Oslo"}}]<|tools_suffix|>'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
