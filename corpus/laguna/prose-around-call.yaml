title: Prose on both sides of a call survives in order
dialect: laguna
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    Checking. <tool_call>get_weather<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
    One moment.
expect:
  content: |-
    Checking.
    One moment.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
