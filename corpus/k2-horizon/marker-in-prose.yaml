title: An opening marker mentioned in prose swallows nothing
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: k2-horizon
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: Think first.</ifm|think>Write <ifm|tool_calls> first, and the call after it.
  reasoning_open: true
expect:
  - reasoning: Think first.
    content: Write <ifm|tool_calls> first, and the call after it.
    finish_reason: stop
  - reasoning: Think first.
    content: Write  first, and the call after it.
    finish_reason: stop
