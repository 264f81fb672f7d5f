title: Markers that are cut between deltas are still markers
dialect: gemma4
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  chunks: ["<|tool", '_call>call:get_weather{city:<|"|>Oslo<|"|>}<tool_c', all|>]
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
