title: Doubled input is left alone when the arguments have another key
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
      function: {name: run_js, arguments: '{"input": "forecast(\"Oslo\");forecast(\"Oslo\");", "timeout": 5}'}
expect:
  - content: *text
    tool_calls:
      - {name: run_js, input: 'forecast("Oslo");forecast("Oslo");'}
    finish_reason: tool_calls
  - content: *text
    tool_calls:
      - {name: run_js, input: '{"input": "forecast(\"Oslo\");forecast(\"Oslo\");", "timeout": 5}'}
    finish_reason: tool_calls
