title: A bare block that starts mid-line, with its tag cut between deltas, is a call
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  chunks: ["Running it. <tool_", 'call><function=run_js>forecast("Oslo");</function></tool_call>']
expect:
  - content: Running it.
    tool_calls:
      - {name: run_js, input: 'forecast("Oslo");'}
    finish_reason: tool_calls
  - content: Running it. <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
    finish_reason: stop
