title: When the retry fails, the first answer stands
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
retry:
  end: error
expect:
  content: *text
  finish_reason: stop
upstream:
  max_generations: 2
