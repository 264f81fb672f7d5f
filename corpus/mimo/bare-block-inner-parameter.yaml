title: A bare body with a parameter tag inside is no call
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text <tool_call><function=run_js>forecast("Oslo");<parameter=timeout>5</function></tool_call>
expect:
  content: *text
  finish_reason: stop
