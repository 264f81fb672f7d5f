title: The start of a marker at the very end is released
dialect: mimo
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: Since 2 < 3, type <tool_
expect:
  content: Since 2 < 3, type <tool_
  finish_reason: stop
