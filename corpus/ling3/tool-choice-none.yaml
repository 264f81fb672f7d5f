title: Under tool_choice none, markup gives no call
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: ling3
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
    <tool_call>get_weather
    <arg_key>city</arg_key>
    <arg_value>Oslo</arg_value>
    </tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: |
      get_weather
      <arg_key>city</arg_key>
      <arg_value>Oslo</arg_value>
    finish_reason: stop
  - content: null
    finish_reason: stop
