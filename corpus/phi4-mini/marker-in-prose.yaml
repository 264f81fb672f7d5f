title: An opening marker mentioned in prose swallows nothing
dialect: phi4-mini
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: Write functools[ first, and the call after it.
expect:
  content: Write functools[ first, and the call after it.
  finish_reason: stop
