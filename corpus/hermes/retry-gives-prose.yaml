title: When the retry is prose, the first answer stands with its own token count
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
  completion_tokens: 13
retry:
  text: I cannot look that up.
  completion_tokens: 70
expect:
  content: *text
  finish_reason: stop
  completion_tokens: 13
upstream:
  max_generations: 2
