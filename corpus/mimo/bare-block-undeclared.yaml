title: A bare block for an undeclared tool stays text
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text <tool_call><function=run_shell>forecast("Oslo");</function></tool_call>
expect:
  content: *text
  finish_reason: stop
