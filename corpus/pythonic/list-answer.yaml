title: An answer that is a list of values is content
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
  text: "[1, 2, 3]"
expect:
  content: "[1, 2, 3]"
  finish_reason: stop
