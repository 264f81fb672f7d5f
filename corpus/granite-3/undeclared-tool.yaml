title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: granite-3
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '<|tool_call|>[{"name": "wipe_disk", "arguments": {"drive": "C"}}]'
expect:
  - content: *text
    finish_reason: stop
  - content: '[{"name": "wipe_disk", "arguments": {"drive": "C"}}]'
    finish_reason: stop
  - error: true
