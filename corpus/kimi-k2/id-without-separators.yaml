title: An id that lost its dot and colon still names a declared tool
note: The model ran prefix, name and number together, and the calls came back as content.
dialect: kimi-k2
level: recovery
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/21377
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<|tool_calls_section_begin|><|tool_call_begin|>functionsget_weather4<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: 'functionsget_weather4{"city": "Oslo"}'
    finish_reason: stop
    without_healing: true
