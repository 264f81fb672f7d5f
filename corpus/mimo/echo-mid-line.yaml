title: An echo that starts mid-line gives no second call
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text Running it. <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
  calls:
    - {id: call_a1, type: function, function: {name: run_js, arguments: '{"input": "forecast(\"Oslo\");"}'}}
expect:
  - content: Running it.
    tool_calls:
      - {name: run_js, input: 'forecast("Oslo");'}
    finish_reason: tool_calls
  - content: *text
    tool_calls:
      - {name: run_js, input: 'forecast("Oslo");'}
    finish_reason: tool_calls
