title: A final < that was held as a possible marker is released
dialect: beam
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant<|channel|>final<|message|>The smaller one goes first, so a <
expect:
  reasoning: Think first.
  content: The smaller one goes first, so a <
  finish_reason: stop
