title: A token limit inside a call's header gives no call and reports length
dialect: harmony
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|channel|>analysis<|message|>This needs live data.<|end|><|start|>assistant<|channel|>commentary to=functions.get_wea
  end: length
expect:
  - reasoning: This needs live data.
    content: <|start|>assistant<|channel|>commentary to=functions.get_wea
    finish_reason: length
  - reasoning: This needs live data.
    finish_reason: length
  - reasoning: This needs live data.
    content: <|channel|>commentary to=functions.get_wea
    finish_reason: length
