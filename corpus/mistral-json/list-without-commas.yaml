title: Calls in a list with no commas between them are recovered
note: Some templates write earlier calls this way, and the list was handed whole to a JSON parser.
dialect: mistral-json
level: recovery
origin: reconstructed
source: https://github.com/unslothai/unsloth/pull/5704
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: |-
    [TOOL_CALLS] [{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}
    {"name": "get_weather", "arguments": {"city": "Lima"}, "id": "Wm5tR90cx"}]
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
