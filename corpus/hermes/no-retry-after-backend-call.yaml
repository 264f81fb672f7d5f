title: Broken markup beside a backend call is not retried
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
  text: &text |-
    <tool_call>
    {"name": "get_weather", "arguments": {"ci
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Lima"}'}}
retry:
  text: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
expect:
  content: *text
  tool_calls:
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
upstream:
  max_generations: 1
