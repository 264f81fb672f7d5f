title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: longcat
level: contract
origin: constructed
emission:
  text: &text |-
    <longcat_tool_call>get_weather
    <longcat_arg_key>city</longcat_arg_key>
    <longcat_arg_value>Oslo</longcat_arg_value>
    </longcat_tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: |
      get_weather
      city
      Oslo
    finish_reason: stop
