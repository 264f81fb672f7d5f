title: A call without arguments takes nothing from the call after it
dialect: qwen3-xml
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: |-
    <tool_call>
    <function=list_cities>
    </function>
    </tool_call>
    <tool_call>
    <function=get_weather>
    <parameter=city>
    Oslo
    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
