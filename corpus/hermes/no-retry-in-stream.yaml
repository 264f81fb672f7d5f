title: A streamed answer is not retried
dialect: hermes
level: recovery
origin: constructed
modes: [streamed]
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
retry:
  text: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
expect:
  content: *text
  finish_reason: stop
upstream:
  max_generations: 1
