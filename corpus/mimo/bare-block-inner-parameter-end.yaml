title: A bare body that goes on after a parameter's closing tag is no call
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text <tool_call><function=run_js>forecast("Oslo");</parameter>forecast("Lima");</function></tool_call>
expect:
  content: *text
  finish_reason: stop
