title: A final < that was held as a possible marker is released
dialect: inkling
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|content_text|>The smaller one goes first, so a <<|end_message|>
expect:
  content: The smaller one goes first, so a <
  finish_reason: stop
