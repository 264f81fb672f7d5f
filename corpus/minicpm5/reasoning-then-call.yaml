title: A call after reasoning is a call
dialect: minicpm5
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
    This needs live data.
    </think>

    <function name="get_weather"><param name="city">Oslo</param></function>
  reasoning_open: true
expect:
  reasoning: This needs live data.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
