title: A call with no section that ends unclosed reasoning is a call
note: With both the closing think tag and the section left out, the call was taken for reasoning.
dialect: kimi-k2
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/32216
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<think>I need live data.<|tool_call_begin|>functions.get_weather:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|>'
expect:
  - reasoning: I need live data.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: I need live data.
    content: '<|tool_call_begin|>functions.get_weather:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|>'
    finish_reason: stop
    without_healing: true
