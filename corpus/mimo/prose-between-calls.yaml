title: Prose between two calls is kept and does not hide the second
dialect: mimo
level: parse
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
    <tool_call><function=get_weather><parameter=city>Oslo</parameter></function></tool_call>
    And now Lima.
    <tool_call><function=get_weather><parameter=city>Lima</parameter></function></tool_call>
expect:
  content: And now Lima.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
