title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: mistral-json
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '[TOOL_CALLS][{"name": "wipe_disk", "arguments": {"drive": "C"}, "id": "h3Kd82Lqa"}]'
expect:
  - content: *text
    finish_reason: stop
  - content: '[{"name": "wipe_disk", "arguments": {"drive": "C"}, "id": "h3Kd82Lqa"}]'
    finish_reason: stop
  - error: true
