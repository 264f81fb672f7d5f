title: A backend that fails while markup is held gives an error, not a recovered call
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
  end: error
expect:
  content: *text
  error: true
