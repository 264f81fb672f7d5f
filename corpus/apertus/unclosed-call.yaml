title: A whole call that lacks only its closing tag is recovered at a normal end
dialect: apertus
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<|tools_prefix|>[{"get_weather": {"city": "Oslo"}}]'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: '<|tools_prefix|>[{"get_weather": {"city": "Oslo"}}]'
    finish_reason: stop
  - content: '[{"get_weather": {"city": "Oslo"}}]'
    finish_reason: stop
