title: A parameter tag with no name before a bare body is dropped
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: <tool_call><function=run_js><parameter=forecast("Oslo");</parameter></function></tool_call>
expect:
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");'}
  finish_reason: tool_calls
