title: A call to another tool than the named one is no call
dialect: pythonic
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  tool_choice: {type: function, function: {name: get_time}}
emission:
  text: '[get_weather(city="Oslo")]'
expect:
  - content: '[get_weather(city="Oslo")]'
    finish_reason: stop
  - content: null
    finish_reason: stop
  - error: true
