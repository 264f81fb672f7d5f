title: A block that repeats a backend call is removed and the prose is kept
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: |-
    Running it.
    <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
    One moment.
  calls:
    - {id: call_a1, type: function, function: {name: run_js, arguments: '{"input": "forecast(\"Oslo\");"}'}}
expect:
  content: |-
    Running it.

    One moment.
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");'}
  finish_reason: tool_calls
