title: A function whose parameter is a param tag with a name attribute is recovered
note: The model wrote this form where another was expected, and it was not read as a call.
dialect: mimo
level: recovery
origin: reconstructed
source: https://github.com/apmantza/pi-free/pull/255
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <function=get_weather>
    <param name="city">Oslo</param>
    </function>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
