title: A call that ends a think block which never closes is a call
note: The turn ends normally on the call, so it is no draft. Left in the reasoning, it never runs.
dialect: mistral-args
level: recovery
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/issues/29248
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '[THINK]One more lookup is needed.[TOOL_CALLS]get_weather[ARGS]{"city": "Oslo"}'
expect:
  reasoning: One more lookup is needed.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
