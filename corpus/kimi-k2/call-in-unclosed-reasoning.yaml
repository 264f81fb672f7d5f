title: A call that ends a think block which never closes is a call
note: The turn ends normally on the call, so it is no draft. Left in the reasoning, it never runs.
dialect: kimi-k2
level: recovery
origin: reconstructed
source: https://github.com/ai-dynamo/dynamo/pull/8532
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: 'The tool knows this.<|tool_calls_section_begin|><|tool_call_begin|>functions.get_weather:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
  reasoning_open: true
expect:
  reasoning: The tool knows this.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
