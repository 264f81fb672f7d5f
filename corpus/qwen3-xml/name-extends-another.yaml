title: A name that starts with another tool's name is read to its end
dialect: qwen3-xml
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
        name: get_weather_alerts
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <tool_call>
    <function=get_weather_alerts>
    <parameter=city>
    Oslo
    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: get_weather_alerts, arguments: {city: Oslo}}
  finish_reason: tool_calls
