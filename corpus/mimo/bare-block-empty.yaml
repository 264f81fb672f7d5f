title: A bare block with no body is no call
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text <tool_call><function=run_js></function></tool_call>
expect:
  content: *text
  finish_reason: stop
