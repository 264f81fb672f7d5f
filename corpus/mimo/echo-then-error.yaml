title: A failure after an echo and its call is reported
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text |-
    Running it.
    <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
  calls:
    - {id: call_a1, type: function, function: {name: run_js, arguments: '{"input": "forecast(\"Oslo\");"}'}}
  end: error
expect:
  content: *text
  error: true
