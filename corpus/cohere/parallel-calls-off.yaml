title: With parallel_tool_calls false, only the first of two calls is a call
dialect: cohere
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: false
emission:
  text: |-
    <|START_ACTION|>[
        {"tool_call_id": "0", "tool_name": "get_weather", "parameters": {"city": "Oslo"}},
        {"tool_call_id": "1", "tool_name": "get_weather", "parameters": {"city": "Lima"}}
    ]<|END_ACTION|>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: '{"tool_call_id": "1", "tool_name": "get_weather", "parameters": {"city": "Lima"}}'
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: |-
      <|START_ACTION|>[
          {"tool_call_id": "1", "tool_name": "get_weather", "parameters": {"city": "Lima"}}
      ]<|END_ACTION|>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
