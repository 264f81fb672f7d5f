title: Prose before a call is content
dialect: minicpm5
level: parse
origin: reconstructed
source: https://github.com/qualcomm/GenieX/pull/1462
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    I will look that up.
    <function name="get_weather"><param name="city">Oslo</param></function>
expect:
  content: I will look that up.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
