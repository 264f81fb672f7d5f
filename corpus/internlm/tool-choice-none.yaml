title: Under tool_choice none, markup gives no call
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: internlm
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
    <|action_start|><|plugin|>
    {"name": "get_weather", "parameters": {"city": "Oslo"}}<|action_end|>
expect:
  - content: *text
    finish_reason: stop
  - content: |-
      
      {"name": "get_weather", "parameters": {"city": "Oslo"}}
    finish_reason: stop
  - content: null
    finish_reason: stop
