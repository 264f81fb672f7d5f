title: An undeclared call stays text and the declared one after it is a call
dialect: hermes
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: |-
    <tool_call>
    {"name": "wipe_disk", "arguments": {"drive": "C"}}
    </tool_call>
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
expect:
  content: |-
    <tool_call>
    {"name": "wipe_disk", "arguments": {"drive": "C"}}
    </tool_call>
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
