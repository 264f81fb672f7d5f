title: Prose under tool_choice required is never turned into a call
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  tool_choice: required
emission:
  text: It is probably cold.
expect:
  - content: It is probably cold.
    finish_reason: stop
  - error: true
