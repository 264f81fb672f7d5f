title: A leading JSON object that is no call stays in the answer
dialect: llama3-json
level: contract
origin: reconstructed
source: https://github.com/sgl-project/sglang/issues/35562
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '{"retries": 3} is the whole config file.'
expect:
  content: '{"retries": 3} is the whole config file.'
  finish_reason: stop
