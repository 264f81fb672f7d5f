title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: k2-horizon
level: parse
origin: constructed
emission:
  text: |-
    Think first.</ifm|think><ifm|tool_calls>
    <ifm|tool_call>get_weather
    <ifm|arg_key>city</ifm|arg_key>
    <ifm|arg_value>Oslo</ifm|arg_value>
    </ifm|tool_call>
    </ifm|tool_calls>
  reasoning_open: true
expect:
  - reasoning: Think first.
    content: |-
      <ifm|tool_calls>
      <ifm|tool_call>get_weather
      <ifm|arg_key>city</ifm|arg_key>
      <ifm|arg_value>Oslo</ifm|arg_value>
      </ifm|tool_call>
      </ifm|tool_calls>
    finish_reason: stop
  - reasoning: Think first.
    content: |+
      
      get_weather
      city
      Oslo

    finish_reason: stop
