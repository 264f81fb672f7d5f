title: The list goes on when the comma after a call arrives in a later delta
note: After the first call the parser waited for another marker, and sent the rest of the list as content.
dialect: mistral-json
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/36692
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  chunks:
    - "[TOOL_CALLS]"
    - " ["
    - '{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}'
    - ","
    - " "
    - '{"name": "get_weather", "arguments": {"city": "Lima"}, "id": "Wm5tR90cx"}'
    - "]"
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
