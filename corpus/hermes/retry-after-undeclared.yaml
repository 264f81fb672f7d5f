title: A call to an undeclared tool is worth a retry
dialect: hermes
level: recovery
origin: constructed
modes: [buffered]
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  nudge_tool_calls: true
emission:
  text: |-
    <tool_call>
    {"name": "wipe_disk", "arguments": {"drive": "C"}}
    </tool_call>
retry:
  text: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
upstream:
  max_generations: 2
