title: Under tool_choice none, markup gives no call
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
  tool_choice: none
emission:
  text: &text 'Let me check.[TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}]'
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.
    finish_reason: stop
  - content: 'Let me check.[{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "h3Kd82Lqa"}]'
    finish_reason: stop
