title: Under tool_choice none, markup gives no call
dialect: pythonic
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  tool_choice: none
emission:
  text: '[get_weather(city="Oslo")]'
expect:
  - content: '[get_weather(city="Oslo")]'
    finish_reason: stop
  - content: null
    finish_reason: stop
