title: With parallel_tool_calls false, only the first of two calls is a call
dialect: minimax-m2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: false
emission:
  text: |-
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="get_weather">
    <parameter name="city">Oslo</parameter>
    </invoke>
    <invoke name="get_weather">
    <parameter name="city">Lima</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  - reasoning: Think first.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: Think first.
    content: |-
      <invoke name="get_weather">
      <parameter name="city">Lima</parameter>
      </invoke>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: Think first.
    content: |-
      <minimax:tool_call>
      <invoke name="get_weather">
      <parameter name="city">Lima</parameter>
      </invoke>
      </minimax:tool_call>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
