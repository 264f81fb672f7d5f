title: A final [ that was held as a possible marker is released
dialect: pythonic
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: An array starts with [
expect:
  content: An array starts with [
  finish_reason: stop
