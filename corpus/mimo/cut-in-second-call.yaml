title: A token limit inside a second call keeps the first and reports length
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
  text: &text <tool_call><function=get_weather><parameter=city>Oslo</parameter></function></tool_call><tool_call><function=get_weather><parameter=city>Trond
  end: length
expect:
  - content: <tool_call><function=get_weather><parameter=city>Trond
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: length
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: get_weather, arguments: {city: Trond}, partial: true}
    finish_reason: length
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: length
  - content: *text
    finish_reason: length
