title: A function_calls tag with no closer before it closes nothing
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text |-
    <tool_call><function=run_js>forecast("Oslo");</function_calls>
    These words must survive.
expect:
  content: *text
  finish_reason: stop
