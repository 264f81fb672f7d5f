title: A call inside the inner section is a call
note: The model's template leaves the section open until the answer, so calls stand inside it.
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
  text: '<|inner_prefix|>This needs live data.<|tools_prefix|>[{"get_weather": {"city": "Oslo"}}]<|tools_suffix|>'
expect:
  reasoning: This needs live data.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
