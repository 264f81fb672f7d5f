title: Calls in two blocks are all kept
dialect: minimax-m2
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: |-
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="get_weather">
    <parameter name="city">Oslo</parameter>
    </invoke>
    </minimax:tool_call>
    <minimax:tool_call>
    <invoke name="get_weather">
    <parameter name="city">Lima</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
