title: Reasoning is split from the answer, and its markers are dropped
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
  text: <|START_THINKING|>Norway is cold in March.<|END_THINKING|><|START_RESPONSE|>Bring a coat.<|END_RESPONSE|>
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
