title: Doubled input is left alone when two calls could each explain the blocks
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text <tool_call><function=run_js>forecast("Oslo");</function></tool_call><tool_call><function=run_js>forecast("Oslo");</function></tool_call>
  calls:
    - id: call_a1
      type: function
      function: {name: run_js, arguments: '{"input": "forecast(\"Oslo\");forecast(\"Oslo\");"}'}
    - id: call_b2
      type: function
      function: {name: run_js, arguments: '{"input": "forecast(\"Oslo\");forecast(\"Oslo\");"}'}
expect:
  content: *text
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");forecast("Oslo");'}
    - {name: run_js, input: 'forecast("Oslo");forecast("Oslo");'}
  finish_reason: tool_calls
