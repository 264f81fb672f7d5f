title: Under tool_choice none, markup gives no call
dialect: phi4-mini
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  tool_choice: none
emission:
  text: &text |-
    Let me check.
    functools[{"name": "get_weather", "arguments": {"city": "Oslo"}}]
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.
    finish_reason: stop
