title: An answer that is one JSON object and no call is content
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
  text: '{"a": 1}'
expect:
  content: '{"a": 1}'
  finish_reason: stop
