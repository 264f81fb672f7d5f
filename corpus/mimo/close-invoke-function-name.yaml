title: A bare block may end with the invoke and function_name tags
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: |-
    <tool_call><function=run_js>forecast("Oslo");</parameter></invoke>
    </function_name>
expect:
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");'}
  finish_reason: tool_calls
