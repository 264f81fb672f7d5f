title: The plain marker of Granite 3.1 starts a call too
note: A server that takes its markers from a 3.0 or 3.3 template has no reason to know this one.
dialect: granite-3
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/11402
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<tool_call>[{"name": "get_weather", "arguments": {"city": "Oslo"}}]'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
