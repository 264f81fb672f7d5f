title: A plain answer arrives without the markers around it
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
  text: |-
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant<|channel|>final<|message|>Oslo is the capital of Norway.

    It lies at the head of a fjord.
expect:
  reasoning: Think first.
  content: |-
    Oslo is the capital of Norway.

    It lies at the head of a fjord.
  finish_reason: stop
