title: A call with a foreign id and its name among the arguments is recovered
note: The model copied the id style of another API, and the call failed to parse.
dialect: kimi-k2
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/32146
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '<|tool_calls_section_begin|><|tool_call_begin|>call_k3x9m2q7<|tool_call_argument_begin|>{"name": "get_weather", "city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
  - content: 'call_k3x9m2q7{"name": "get_weather", "city": "Oslo"}'
    finish_reason: stop
    without_healing: true
  - error: true
    warning: The call is lost, though it could be recovered.
