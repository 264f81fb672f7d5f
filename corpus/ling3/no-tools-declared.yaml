title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: ling3
level: contract
origin: constructed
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
