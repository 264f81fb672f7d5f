title: A bare block may end with the function and function_calls tags
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: <tool_call><function=run_js>forecast("Oslo");</function></function_calls>
expect:
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");'}
  finish_reason: tool_calls
