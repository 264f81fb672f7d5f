title: Under tool_choice none, markup gives no call
note: The markers are special tokens, which a server that expects no call may leave out of the text.
dialect: gemma4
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
    <|tool_call>call:get_weather{city:<|"|>Oslo<|"|>}<tool_call|>
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.
    finish_reason: stop
  - content: |-
      Let me check.
      call:get_weather{city:Oslo}
    finish_reason: stop
