title: A marker that arrives as several ordinary tokens is found, and the prose before it is sent
note: Streaming was a stub that discarded every delta, prose and call alike.
dialect: phi4-mini
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/49028
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  chunks:
    - One moment.
    - " fun"
    - ct
    - ools
    - '[{"'
    - 'name": "get_weather", '
    - '"arguments": {"city": "Oslo"}}]'
expect:
  content: One moment.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
