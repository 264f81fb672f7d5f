title: The close of the message is not content when the response was left open
note: With tools declared, the stream showed the marker that the buffered reply removed.
dialect: kimi-k3
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/51412
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: Bring a coat.<|close|>message<|sep|>
expect:
  content: Bring a coat.
  finish_reason: stop
