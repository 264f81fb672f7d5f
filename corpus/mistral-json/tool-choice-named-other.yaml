title: A call to another tool than the named one is no call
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
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  tool_choice: {type: function, function: {name: get_time}}
emission:
  text: &text 'Let me check.[TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}]'
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.
    finish_reason: stop
  - content: 'Let me check.[{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}]'
    finish_reason: stop
  - error: true
