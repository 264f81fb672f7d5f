title: Two bare blocks give two calls
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: |-
    <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
    <tool_call><function=run_js>forecast("Lima");</function></tool_call>
expect:
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");'}
    - {name: run_js, input: 'forecast("Lima");'}
  finish_reason: tool_calls
