title: An answer that is only a call written as Python is a call
note: The model wrote code in place of its JSON list, and clients saw no call. With no marker, a server may take it for an answer.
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
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
