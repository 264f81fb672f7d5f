title: Reasoning and a list of two actions are all kept apart
dialect: cohere
level: parse
origin: reconstructed
source: https://github.com/Blaizzy/mlx-vlm/pull/1298
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: |-
    <|START_THINKING|>Check both cities.<|END_THINKING|><|START_ACTION|>[
        {"tool_call_id": "0", "tool_name": "get_weather", "parameters": {"city": "Oslo"}},
        {"tool_call_id": "1", "tool_name": "get_weather", "parameters": {"city": "Lima"}}
    ]<|END_ACTION|>
expect:
  reasoning: Check both cities.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
