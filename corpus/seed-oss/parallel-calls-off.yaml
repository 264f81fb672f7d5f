title: With parallel_tool_calls false, only the first of two calls is a call
dialect: seed-oss
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: false
emission:
  text: |-
    <seed:tool_call>
    <function=get_weather>
    <parameter=city>Oslo</parameter>
    </function>
    </seed:tool_call>
    <seed:tool_call>
    <function=get_weather>
    <parameter=city>Lima</parameter>
    </function>
    </seed:tool_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: |-
      <seed:tool_call>
      <function=get_weather>
      <parameter=city>Lima</parameter>
      </function>
      </seed:tool_call>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
