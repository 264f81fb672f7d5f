title: A model that writes nothing gives an empty answer that stops normally
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: ""
expect:
  content: null
  finish_reason: stop
