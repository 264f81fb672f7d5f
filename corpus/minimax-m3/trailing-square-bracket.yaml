title: A final ] that was held as a possible marker is released
dialect: minimax-m3
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: The first item is a[0]
expect:
  content: The first item is a[0]
  finish_reason: stop
