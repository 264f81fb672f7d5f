title: A snapshot that comes twice gives one call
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
  snapshots:
    - |-
      <tool_call>
      {"name": "get_weather", "arguments": {"city": "Oslo"}}
      </tool_call>
    - |-
      <tool_call>
      {"name": "get_weather", "arguments": {"city": "Oslo"}}
      </tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
