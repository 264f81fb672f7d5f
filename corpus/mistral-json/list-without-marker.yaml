title: An answer that is only a list of calls with no marker gives those calls
note: With images in the history the model left the marker out, and the call was shown as an answer. With no marker, that is a fair reading.
dialect: mistral-json
level: recovery
origin: reconstructed
source: https://github.com/osaurus-ai/vmlx-swift/pull/110
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '[{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}]'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
