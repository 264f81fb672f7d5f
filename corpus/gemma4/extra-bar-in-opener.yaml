title: A call with a bar too many in its opener and JSON in round brackets is recovered
note: The stream showed the markup as text while the buffered reply found the call.
dialect: gemma4
level: recovery
origin: reconstructed
source: https://github.com/osaurus-ai/vmlx-swift/pull/61
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<|tool_call|>call:get_weather({"city": "Oslo"})<tool_call|>'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
