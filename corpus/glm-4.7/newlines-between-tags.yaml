title: A call with the newlines of GLM 4.5 is recovered
dialect: glm-4.7
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <tool_call>get_weather
    <arg_key>city</arg_key>
    <arg_value>Oslo</arg_value>
    </tool_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
