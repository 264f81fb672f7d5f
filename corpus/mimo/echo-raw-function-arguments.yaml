title: Raw arguments of an ordinary function are not rewritten to match a block
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <tool_call><function=get_weather>Oslo</function></tool_call>
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: Oslo}}
expect:
  - content: *text
    tool_calls:
      - {name: get_weather, arguments: Oslo}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_weather, arguments: Oslo}
    finish_reason: tool_calls
  - error: true
