title: Two calls that share a delta with the prose before them stay two calls
note: Splitting off the prose removed the later markers, so the second call became arguments of the first.
dialect: mistral-args
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/48318
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: 'Checking both.[TOOL_CALLS]get_weather[ARGS]{"city": "Oslo"}[TOOL_CALLS]get_weather[ARGS]{"city": "Lima"}'
expect:
  content: Checking both.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
