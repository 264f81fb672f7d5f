title: A call needs no line break after its name
dialect: ling3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <tool_call>get_weather<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
