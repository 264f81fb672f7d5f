title: A function block with no call tags around it is recovered
dialect: qwen3-xml
level: recovery
origin: constructed
source: https://github.com/jundot/omlx/pull/844
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <function=get_weather>
    <parameter=city>
    Oslo
    </parameter>
    </function>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
