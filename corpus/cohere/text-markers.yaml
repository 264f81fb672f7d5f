title: The TEXT pair wraps an answer as the RESPONSE pair does
note: A server that takes its markers from one model's template has no reason to know this spelling.
dialect: cohere
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|START_TEXT|>Bring a coat.<|END_TEXT|>
expect:
  content: Bring a coat.
  finish_reason: stop
