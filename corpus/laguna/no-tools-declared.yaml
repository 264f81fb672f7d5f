title: With no tools declared, markup gives no call and is not lost
dialect: laguna
level: contract
origin: constructed
emission:
  text: &text Let me check.<tool_call>get_weather<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
expect:
  content: *text
  finish_reason: stop
