title: A final { that was held as a possible call is released
dialect: llama3-json
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: An object starts with {
expect:
  content: An object starts with {
  finish_reason: stop
