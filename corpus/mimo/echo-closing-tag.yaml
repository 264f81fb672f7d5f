title: An echo with a closing tag in its body is removed whole
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: <tool_call><function=run_js>print("</tool_call>");</function></tool_call>
  calls:
    - id: call_a1
      type: function
      function: {name: run_js, arguments: '{"input": "print(\"</tool_call>\");"}'}
expect:
  tool_calls:
    - {name: run_js, input: 'print("</tool_call>");'}
  finish_reason: tool_calls
