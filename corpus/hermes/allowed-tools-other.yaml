title: A call to a tool that allowed_tools leaves out is no call
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  tool_choice:
    type: allowed_tools
    allowed_tools: {mode: auto, tools: [{type: function, function: {name: get_time}}]}
emission:
  text: &text |-
    Let me check.
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.
    finish_reason: stop
  - error: true
