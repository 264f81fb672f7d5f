title: An answer that the token limit cuts loses its opening marker only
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
  text: <|START_RESPONSE|>Bring a coat and a
  end: length
expect:
  content: Bring a coat and a
  finish_reason: length
