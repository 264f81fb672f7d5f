title: An opening marker mentioned in prose swallows nothing
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: apertus
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: Write <|tools_prefix|> first, and the call after it.
expect:
  - content: Write <|tools_prefix|> first, and the call after it.
    finish_reason: stop
  - content: Write  first, and the call after it.
    finish_reason: stop
