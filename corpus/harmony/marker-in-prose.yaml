title: The words of a header are prose inside a final message
dialect: harmony
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|channel|>final<|message|>Write commentary to=functions.get_weather after the analysis, and final last.
expect:
  content: Write commentary to=functions.get_weather after the analysis, and final last.
  finish_reason: stop
