title: An object with a name and no parameters is content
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
  text: '{"name": "Ada", "born": 1815}'
expect:
  content: '{"name": "Ada", "born": 1815}'
  finish_reason: stop
