title: A block whose body differs from the backend call's input stays
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
  calls:
    - {id: call_a1, type: function, function: {name: run_js, arguments: '{"input": "forecast(\"Lima\");"}'}}
expect:
  content: *text
  tool_calls:
    - {name: run_js, input: 'forecast("Lima");'}
  finish_reason: tool_calls
