title: Text before the closing tag is reasoning when the prompt opened the block
note: Cohere2 MoE opens the block in the prompt, and wraps its answer in the TEXT pair.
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
  text: Norway is cold in March.<|END_THINKING|><|START_TEXT|>Bring a coat.<|END_TEXT|>
  reasoning_open: true
expect:
  reasoning: Norway is cold in March.
  content: Bring a coat.
  finish_reason: stop
