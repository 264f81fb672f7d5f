title: A call with no id in its object is a call
note: The templates write an id in earlier calls, but some of these models leave it out.
dialect: mistral-json
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '[TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Oslo"}}]'
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
