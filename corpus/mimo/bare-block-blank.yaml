title: A bare block whose body is whitespace is no call
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text "<tool_call><function=run_js>\n  \n</function></tool_call>"
expect:
  content: *text
  finish_reason: stop
