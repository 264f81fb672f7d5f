title: A retry obeys parallel_tool_calls false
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
  parallel_tool_calls: false
emission:
  text: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"ci
retry:
  text: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Lima"}}
    </tool_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: |-
      <tool_call>
      {"name": "get_weather", "arguments": {"city": "Lima"}}
      </tool_call>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
upstream:
  max_generations: 2
