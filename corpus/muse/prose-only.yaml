title: A plain answer arrives without the markers around it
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
  text: |2-
     to=user<|message|>Oslo is the capital of Norway.

    It lies at the head of a fjord.
expect:
  content: |-
    Oslo is the capital of Norway.

    It lies at the head of a fjord.
  finish_reason: stop
