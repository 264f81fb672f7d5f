title: A call drafted in reasoning that then closes is no call
dialect: emulated
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <think>
    I could write TOOL_CALL {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </think>
    No lookup is needed.
expect:
  reasoning: 'I could write TOOL_CALL {"name": "get_weather", "arguments": {"city": "Oslo"}}'
  content: No lookup is needed.
  finish_reason: stop
