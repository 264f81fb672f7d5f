title: The marker mentioned in prose swallows nothing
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
  text: Write TOOL_CALL first, and the call after it.
expect:
  content: Write TOOL_CALL first, and the call after it.
  finish_reason: stop
