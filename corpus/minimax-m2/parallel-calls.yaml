title: Two calls arrive apart and in the order written
dialect: minimax-m2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  parallel_tool_calls: true
emission:
  text: |-
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="get_weather">
    <parameter name="city">Oslo</parameter>
    </invoke>
    <invoke name="get_time">
    <parameter name="zone">UTC</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_time, arguments: {zone: UTC}}
  finish_reason: tool_calls
