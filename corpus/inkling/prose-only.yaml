title: A plain answer arrives without the markers around it
dialect: inkling
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/51387
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <|content_text|>Oslo is the capital of Norway.

    It lies at the head of a fjord.<|end_message|>
expect:
  content: |-
    Oslo is the capital of Norway.

    It lies at the head of a fjord.
  finish_reason: stop
