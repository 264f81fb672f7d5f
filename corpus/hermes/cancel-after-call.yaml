title: A stop request after a closed call leaves that call whole
dialect: hermes
level: parse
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
    </tool_call>
    While that runs
  end: cancel
expect:
  - content: While that runs
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: stop
  - content: While that runs
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
