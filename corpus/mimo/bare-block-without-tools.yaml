title: A bare block gives no call when no tools are declared
note: Some gateways strip the block for clients that run it themselves.
dialect: mimo
level: contract
origin: constructed
emission:
  text: &text |-
    Running it.
    <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: Running it.
    finish_reason: stop
