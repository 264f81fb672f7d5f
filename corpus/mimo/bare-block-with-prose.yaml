title: Prose on both sides of a bare block survives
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
expect:
  content: |-
    Running it.

    One moment.
  tool_calls:
    - {name: run_js, input: 'forecast("Oslo");'}
  finish_reason: tool_calls
