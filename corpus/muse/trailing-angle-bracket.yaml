title: A final < that was held as a possible marker is released
dialect: muse
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: " to=user<|message|>The smaller one goes first, so a <"
expect:
  content: The smaller one goes first, so a <
  finish_reason: stop
