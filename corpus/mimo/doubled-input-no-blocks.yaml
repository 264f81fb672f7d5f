title: Input that repeats itself is left alone when no blocks explain it
dialect: mimo
level: contract
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  calls:
    - id: call_a1
      type: function
      function: {name: run_js, arguments: '{"input": "forecast(\"Oslo\");forecast(\"Oslo\");"}'}
expect:
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");forecast("Oslo");'}
  finish_reason: tool_calls
