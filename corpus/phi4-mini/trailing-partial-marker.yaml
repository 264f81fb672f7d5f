title: The start of a marker at the very end is released
dialect: phi4-mini
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: For partial and reduce, import functools
expect:
  content: For partial and reduce, import functools
  finish_reason: stop
