title: A call inside the block of another family is a call
dialect: minicpm5
level: recovery
origin: reconstructed
source: https://github.com/jundot/omlx/pull/3530
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <tool_call>
    <function name="get_weather"><param name="city">Oslo</param></function>
    </tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
