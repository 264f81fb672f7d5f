title: A section whose markers say call for calls is read
note: The parser knew only the plural spelling of the section markers.
dialect: kimi-k2
level: recovery
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/pull/17376
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<|tool_call_section_begin|><|tool_call_begin|>functions.get_weather:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_call_section_end|>'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
