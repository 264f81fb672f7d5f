title: With auto_heal_tool_calls false, markup is relayed as text
note: The flag is an extension, so a server may ignore it.
dialect: hermes
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  auto_heal_tool_calls: false
emission:
  text: &text |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
