title: A call written as Python with no marker stays whole as text or is a call
note: The model wrote code in place of its JSON list, and clients saw no call.
dialect: granite-3
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/43104
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text get_weather(city="Oslo")
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
