title: Pre-opened reasoning that the token limit cuts is still reasoning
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
  text: March is cold there, so the
  reasoning_open: true
  end: length
expect:
  reasoning: March is cold there, so the
  finish_reason: length
