title: A call between tool_call tokens is a call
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
emission:
  text: &text '<|tool_call|>{"name": "get_weather", "arguments": {"city": "Oslo"}}<|/tool_call|>'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
  - content: '{"name": "get_weather", "arguments": {"city": "Oslo"}}'
    finish_reason: stop
