title: The start of the marker at the very end is released
dialect: emulated
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: The constant is called TOOL_
expect:
  content: The constant is called TOOL_
  finish_reason: stop
