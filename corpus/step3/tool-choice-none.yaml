title: Under tool_choice none, markup gives no call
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
  tool_choice: none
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
  - reasoning: Think first.
    content: null
    finish_reason: stop
