title: A block in another family's syntax after a call is text or a second call
dialect: hermes
level: recovery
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
  parallel_tool_calls: true
emission:
  text: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
    <tool_call><function=get_time><parameter=zone>UTC</parameter></function></tool_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: get_time, arguments: {zone: UTC}}
    finish_reason: tool_calls
  - content: <tool_call><function=get_time><parameter=zone>UTC</parameter></function></tool_call>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
