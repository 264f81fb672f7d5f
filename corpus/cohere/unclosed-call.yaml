title: A whole call that lacks only the last closing marker is recovered at a normal end
note: Left as text, it may lose its special tokens.
dialect: cohere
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
    <|START_ACTION|>[
        {"tool_call_id": "0", "tool_name": "get_weather", "parameters": {"city": "Oslo"}}
    ]
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
  - content: |-
      [
          {"tool_call_id": "0", "tool_name": "get_weather", "parameters": {"city": "Oslo"}}
      ]
    finish_reason: stop
