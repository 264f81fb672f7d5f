title: A plain answer arrives without the markers around it
dialect: kimi-k3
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
    Oslo is the capital of Norway.

    It lies at the head of a fjord.<|close|>response<|sep|><|close|>message<|sep|>
expect:
  content: |-
    Oslo is the capital of Norway.

    It lies at the head of a fjord.
  finish_reason: stop
