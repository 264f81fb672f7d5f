title: A MiMo block from a model of another family stays text
note: A server that recovers such blocks for every model passes too.
dialect: hermes
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: run_js, input: 'forecast("Oslo");'}
    finish_reason: tool_calls
