title: A freeform call and its result reach the model in the next turn
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  calls:
    - {id: call_a1, type: function, function: {name: run_js, arguments: '{"input": "forecast(\"Oslo\");"}'}}
expect:
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");'}
  finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: Expect sleet.
    expect:
      content: Expect sleet.
      finish_reason: stop
    upstream:
      tool_history: true
