title: A whole call that lacks only its closing tag is recovered at a normal end
dialect: internlm
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <|action_start|><|plugin|>
    {"name": "get_weather", "parameters": {"city": "Oslo"}}
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: |-
      <|action_start|><|plugin|>
      {"name": "get_weather", "parameters": {"city": "Oslo"}}
    finish_reason: stop
  - content: "\n{\"name\": \"get_weather\", \"parameters\": {\"city\": \"Oslo\"}}"
    finish_reason: stop
