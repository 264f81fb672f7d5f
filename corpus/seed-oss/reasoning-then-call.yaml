title: A call after reasoning is a call, in a stream too
dialect: seed-oss
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/26610
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  chunks: [
    "<seed:think>", "Ask the tool.", "</seed:think>", "\n", "<seed:tool_call>", "\n<function=get_weather>\n",
    "<parameter=city>", "Oslo", "</parameter>\n", "</function>\n", "</seed:tool_call>",
  ]
expect:
  reasoning: Ask the tool.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
