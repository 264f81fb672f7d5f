title: Under tool_choice none, markup gives no call
dialect: llama3-json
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
  text: &text '{"name": "get_weather", "parameters": {"city": "Oslo"}}'
expect:
  - content: *text
    finish_reason: stop
  - content: null
    finish_reason: stop
