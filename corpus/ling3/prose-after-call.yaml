title: Prose after a call is content
dialect: ling3
level: parse
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/pull/28682
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <tool_call>get_weather
    <arg_key>city</arg_key>
    <arg_value>Oslo</arg_value>
    </tool_call>
    That should do.
expect:
  content: That should do.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
