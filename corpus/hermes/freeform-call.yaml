title: A call to a freeform tool carries its input as raw text
dialect: hermes
level: parse
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: |-
    <tool_call>
    {"name": "run_js", "arguments": {"input": "forecast(\"Oslo\");"}}
    </tool_call>
expect:
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");'}
  finish_reason: tool_calls
