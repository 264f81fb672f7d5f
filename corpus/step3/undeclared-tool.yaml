title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: step3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    Think first.
    </think>
    <｜tool_calls_begin｜>
    <｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="wipe_disk">
    <steptml:parameter name="drive">C</steptml:parameter>
    </steptml:invoke><｜tool_call_end｜>
    <｜tool_calls_end｜>
  reasoning_open: true
expect:
  - reasoning: Think first.
    content: |-
      <｜tool_calls_begin｜>
      <｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="wipe_disk">
      <steptml:parameter name="drive">C</steptml:parameter>
      </steptml:invoke><｜tool_call_end｜>
      <｜tool_calls_end｜>
    finish_reason: stop
  - reasoning: Think first.
    content: "\nfunction<steptml:invoke name=\"wipe_disk\">\n<steptml:parameter name=\"drive\">C</steptml:parameter>\n</steptml:invoke>\n"
    finish_reason: stop
  - error: true
