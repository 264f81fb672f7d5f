title: A stop request promotes no call whose block is still open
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
  end: cancel
expect:
  - content: *text
    finish_reason: stop
  - content: null
    finish_reason: stop
