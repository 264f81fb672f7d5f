title: Under tool_choice none, markup gives no call
dialect: laguna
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
  text: &text Let me check.<tool_call>get_weather<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.
    finish_reason: stop
