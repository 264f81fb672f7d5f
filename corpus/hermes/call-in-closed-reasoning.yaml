title: A call drafted in reasoning that then closes is no call
dialect: hermes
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
    I could write <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
    </think>

    No lookup is needed.
expect:
  reasoning: |-
    I could write <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
  content: No lookup is needed.
  finish_reason: stop
