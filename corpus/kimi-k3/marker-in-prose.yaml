title: The words of a tag are prose without its tokens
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
  text: Write call tool="get_weather" index="1" inside tools, after the response.<|close|>response<|sep|><|close|>message<|sep|>
expect:
  content: Write call tool="get_weather" index="1" inside tools, after the response.
  finish_reason: stop
