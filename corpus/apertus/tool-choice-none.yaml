title: Under tool_choice none, markup gives no call
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: apertus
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
  text: &text '<|tools_prefix|>[{"get_weather": {"city": "Oslo"}}]<|tools_suffix|>'
expect:
  - content: *text
    finish_reason: stop
  - content: '[{"get_weather": {"city": "Oslo"}}]'
    finish_reason: stop
  - content: null
    finish_reason: stop
