title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: step3
level: parse
origin: constructed
emission:
  text: |-
    Think first.
    </think>
    <｜tool_calls_begin｜>
    <｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="get_weather">
    <steptml:parameter name="city">Oslo</steptml:parameter>
    </steptml:invoke><｜tool_call_end｜>
    <｜tool_calls_end｜>
  reasoning_open: true
expect:
  - reasoning: Think first.
    content: |-
      <｜tool_calls_begin｜>
      <｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="get_weather">
      <steptml:parameter name="city">Oslo</steptml:parameter>
      </steptml:invoke><｜tool_call_end｜>
      <｜tool_calls_end｜>
    finish_reason: stop
  - reasoning: Think first.
    content: |
      
      function<steptml:invoke name="get_weather">
      <steptml:parameter name="city">Oslo</steptml:parameter>
      </steptml:invoke>
    finish_reason: stop
