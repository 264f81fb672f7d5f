title: A whole call that lacks only its closing tag is recovered at a normal end
dialect: laguna
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <tool_call>get_weather<arg_key>city</arg_key><arg_value>Oslo</arg_value>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
