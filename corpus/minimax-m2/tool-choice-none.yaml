title: Under tool_choice none, markup gives no call
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: minimax-m2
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
    content: Let me check.
    finish_reason: stop
  - reasoning: Think first.
    content: |
      Let me check.

      <invoke name="get_weather">
      <parameter name="city">Oslo</parameter>
      </invoke>
    finish_reason: stop
