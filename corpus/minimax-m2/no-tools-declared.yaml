title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: minimax-m2
level: parse
origin: constructed
emission:
  text: |-
    Think first.
    </think>

    Let me check.
    <minimax:tool_call>
    <invoke name="get_weather">
    <parameter name="city">Oslo</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  - reasoning: Think first.
    content: |-
      Let me check.
      <minimax:tool_call>
      <invoke name="get_weather">
      <parameter name="city">Oslo</parameter>
      </invoke>
      </minimax:tool_call>
    finish_reason: stop
  - reasoning: Think first.
    content: |
      Let me check.

      <invoke name="get_weather">
      <parameter name="city">Oslo</parameter>
      </invoke>
    finish_reason: stop
