title: A broken call is not retried unless the request opts in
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
