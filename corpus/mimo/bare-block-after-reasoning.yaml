title: Reasoning from the backend and a bare block both arrive
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  reasoning: A script can answer this.
  text: <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
expect:
  - reasoning: A script can answer this.
    tool_calls:
      - {name: run_js, input: 'forecast("Oslo");'}
    finish_reason: tool_calls
  - tool_calls:
      - {name: run_js, input: 'forecast("Oslo");'}
    finish_reason: tool_calls
