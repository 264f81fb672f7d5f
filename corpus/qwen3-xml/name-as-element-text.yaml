title: A name between function tags followed by JSON arguments is recovered
note: Neither the JSON reader nor the tag reader knew this mix, so the tool never ran.
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/madroidmaq/mlx-omni-server/issues/126
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <tool_call>
    <function>get_weather</function>
    {"city": "Oslo"}
    </tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
