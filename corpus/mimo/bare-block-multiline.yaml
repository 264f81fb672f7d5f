title: A bare body keeps its lines, brackets and backslashes
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: |-
    <tool_call><function=run_js>if (a < b && b > 0) {
      print("\n");
    }</function></tool_call>
expect:
  tool_calls:
    - {name: run_js, input: "if (a < b && b > 0) {\n  print(\"\\n\");\n}"}
  finish_reason: tool_calls
