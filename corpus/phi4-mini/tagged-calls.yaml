title: Two blocks between tool_call tokens are two calls
note: >-
  The model has no call syntax of its own. It writes this one where the template asks for it. Left as text,
  it may lose its special tokens.
dialect: phi4-mini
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
  text: &text '<|tool_call|>{"name": "get_weather", "arguments": {"city": "Oslo"}}<|/tool_call|><|tool_call|>{"name": "get_weather", "arguments": {"city": "Lima"}}<|/tool_call|>'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: get_weather, arguments: {city: Lima}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
  - content: '{"name": "get_weather", "arguments": {"city": "Oslo"}}{"name": "get_weather", "arguments": {"city": "Lima"}}'
    finish_reason: stop
