title: A < just before the closing marker is content
dialect: cohere
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|START_RESPONSE|>The smaller one goes first, so a <<|END_RESPONSE|>
expect:
  content: The smaller one goes first, so a <
  finish_reason: stop
