title: A plain answer arrives unchanged when tools are declared
dialect: nemotron-v2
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
    Think first.
    </think>

    Oslo is the capital of Norway.

    It lies at the head of a fjord.
  reasoning_open: true
expect:
  reasoning: Think first.
  content: |-
    Oslo is the capital of Norway.

    It lies at the head of a fjord.
  finish_reason: stop
