title: Prose on both sides of a call survives in order
note: There is no closing marker, so only the end of the JSON shows where the prose resumes.
dialect: mistral-json
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    Checking. [TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}]
    One moment.
expect:
  - content: |-
      Checking.
      One moment.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
