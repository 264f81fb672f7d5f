title: A parameter named input gives a freeform tool its input
dialect: mimo
level: parse
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text <tool_call><function=run_js><parameter=input>forecast("Oslo");</parameter></function></tool_call>
expect:
  - tool_calls:
      - {name: run_js, input: 'forecast("Oslo");'}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
