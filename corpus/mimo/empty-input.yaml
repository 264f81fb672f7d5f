title: A lone block supplies the input that the backend's call lacks
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
  calls:
    - {id: call_a1, type: function, function: {name: run_js, arguments: "{}"}}
expect:
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");'}
  finish_reason: tool_calls
