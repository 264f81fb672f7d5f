title: A tool name may start with an underscore
note: The same text was a call when streamed and content when buffered.
dialect: pythonic
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/56840
request:
  tools:
    - type: function
      function:
        name: _lookup
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '[_lookup(city="Oslo")]'
expect:
  tool_calls:
    - {name: _lookup, arguments: {city: Oslo}}
  finish_reason: tool_calls
