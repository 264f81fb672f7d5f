title: A call to another tool than the named one is no call
dialect: phi4-mini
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
  tool_choice: {type: function, function: {name: get_time}}
emission:
  text: &text |-
    Let me check.
    functools[{"name": "get_weather", "arguments": {"city": "Oslo"}}]
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.
    finish_reason: stop
  - error: true
