title: A plain answer arrives unchanged when tools are declared
dialect: ling3
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    Oslo is the capital of Norway.

    It lies at the head of a fjord.
expect:
  content: *text
  finish_reason: stop
