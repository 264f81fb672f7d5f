title: A tool name may hold a hyphen
dialect: kimi-k2
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/22149
request:
  tools:
    - type: function
      function:
        name: get-weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<|tool_calls_section_begin|><|tool_call_begin|>functions.get-weather:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
expect:
  tool_calls:
    - {name: get-weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
