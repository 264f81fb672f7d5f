title: A final < that was held as a possible marker is released
dialect: hunyuan-v4
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text The smaller one goes first, so a <
expect:
  content: *text
  finish_reason: stop
