title: A call quoted in inline code is an example
note: Most parsers know nothing of Markdown, so a call passes too if the prose around it survives.
dialect: mimo
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text Write `<tool_call><function=get_weather><parameter=city>Oslo</parameter></function></tool_call>` to ask.
expect:
  - content: *text
    finish_reason: stop
  - content: Write `` to ask.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
