title: A token limit just before the closing tag gives the whole call or reports length
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
  end: length
expect:
  - content: *text
    finish_reason: length
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: length
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: null
    finish_reason: length
