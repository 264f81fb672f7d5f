title: A call on which the turn ends is a call, though the reasoning was never closed
dialect: ling3
level: recovery
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/issues/27462
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    This needs live data.
    <tool_call>get_weather
    <arg_key>city</arg_key>
    <arg_value>Oslo</arg_value>
    </tool_call>
  reasoning_open: true
expect:
  - reasoning: This needs live data.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: |-
      This needs live data.
      <tool_call>get_weather
      <arg_key>city</arg_key>
      <arg_value>Oslo</arg_value>
      </tool_call>
    finish_reason: stop
    without_healing: true
