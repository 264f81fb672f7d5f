title: A retry that gives a call reports its own token count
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
    {"name": "get_weather", "arguments": {"ci
  completion_tokens: 13
retry:
  text: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
  completion_tokens: 29
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
  completion_tokens: 29
upstream:
  max_generations: 2
