title: A declared name behind an invented namespace does not make the call vanish
note: The model put a prefix of its own before the name, and the call was dropped in silence.
dialect: gemma4
level: recovery
origin: reconstructed
source: https://github.com/jundot/omlx/issues/1830
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <|tool_call>call:tools:mcp:get_weather{city:<|"|>Oslo<|"|>}<tool_call|>
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
