title: A JSON call between the Python tags is recovered
note: The model mixed the two forms, and the call came back as content.
dialect: pythonic
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/16214
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<|python_start|>{"name": "get_weather", "parameters": {"city": "Oslo"}}<|python_end|>'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
