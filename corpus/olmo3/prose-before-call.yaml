title: Prose before a call is content, in a stream too
dialect: olmo3
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/51559
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  chunks: ["One moment. ", "<function_calls>", 'get_weather(city="Oslo")', "</function_calls>"]
expect:
  content: One moment.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
