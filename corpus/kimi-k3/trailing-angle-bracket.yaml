title: A < just before the closing marker is content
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
  text: The smaller one goes first, so a <<|close|>response<|sep|><|close|>message<|sep|>
expect:
  content: The smaller one goes first, so a <
  finish_reason: stop
