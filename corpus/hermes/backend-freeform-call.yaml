title: A backend call to a freeform tool arrives as raw input
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  calls:
    - id: call_a1
      type: function
      function: {name: run_js, arguments: '{"input": "const s = \"a\\tb\";\nprint(s);"}'}
expect:
  tool_calls:
    - {name: run_js, input: "const s = \"a\\tb\";\nprint(s);"}
  finish_reason: tool_calls
