title: An echo is removed with all of an unusual close
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: |-
    <tool_call><function=run_js>forecast("Oslo");</parameter></invoke>
    </function_calls>
  calls:
    - {id: call_a1, type: function, function: {name: run_js, arguments: '{"input": "forecast(\"Oslo\");"}'}}
expect:
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");'}
  finish_reason: tool_calls
