title: Neither of two blocks is guessed to be the missing input
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text |-
    <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
    <tool_call><function=run_js>forecast("Lima");</function></tool_call>
  calls:
    - {id: call_a1, type: function, function: {name: run_js, arguments: "{}"}}
expect:
  - content: *text
    tool_calls:
      - {name: run_js, input: "{}"}
    finish_reason: tool_calls
  - content: *text
    tool_calls:
      - {name: run_js, input: ""}
    finish_reason: tool_calls
