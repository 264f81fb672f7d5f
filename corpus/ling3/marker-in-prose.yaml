title: An opening marker mentioned in prose swallows nothing
dialect: ling3
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: Write <tool_call> first, and the call after it.
expect:
  content: Write <tool_call> first, and the call after it.
  finish_reason: stop
