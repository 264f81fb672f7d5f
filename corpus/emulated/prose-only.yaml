title: A plain answer arrives unchanged when tools are declared
dialect: emulated
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: Oslo is the capital of Norway.
expect:
  content: Oslo is the capital of Norway.
  finish_reason: stop
