title: A call on which the turn ends is a call, though the reasoning was never closed
dialect: k2-horizon
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    This needs live data.<ifm|tool_calls>
    <ifm|tool_call>get_weather
    <ifm|arg_key>city</ifm|arg_key>
    <ifm|arg_value>Oslo</ifm|arg_value>
    </ifm|tool_call>
    </ifm|tool_calls>
  reasoning_open: true
expect:
  - reasoning: This needs live data.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: |-
      This needs live data.<ifm|tool_calls>
      <ifm|tool_call>get_weather
      <ifm|arg_key>city</ifm|arg_key>
      <ifm|arg_value>Oslo</ifm|arg_value>
      </ifm|tool_call>
      </ifm|tool_calls>
    finish_reason: stop
    without_healing: true
