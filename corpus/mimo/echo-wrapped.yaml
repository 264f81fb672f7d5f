title: An echo is recognised once its wrapper is dropped
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: <tool_call><function=run_js><const input>const r=forecast(1);</function></tool_call>
  calls:
    - {id: call_a1, type: function, function: {name: run_js, arguments: '{"input": "const r=forecast(1);"}'}}
expect:
  tool_calls:
    - {name: run_js, input: const r=forecast(1);}
  finish_reason: tool_calls
