title: A stop sequence that spans tokens ends the answer and is left out
dialect: cohere
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  stop: [THE END]
emission:
  chunks: ["<|START_RESPONSE|>", First, " part.", " TH", E E, ND, " Second", " part.", "<|END_RESPONSE|>"]
expect:
  content: First part.
  finish_reason: stop
