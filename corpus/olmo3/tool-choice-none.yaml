title: Under tool_choice none, markup gives no call
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: olmo3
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
    <function_calls>get_weather(city="Oslo")</function_calls>
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.
    finish_reason: stop
  - content: |-
      Let me check.
      get_weather(city="Oslo")
    finish_reason: stop
