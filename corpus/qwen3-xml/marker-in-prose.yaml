title: An opening tag mentioned in prose swallows nothing
dialect: qwen3-xml
level: recovery
origin: constructed
source: https://github.com/noonghunna/club-3090/issues/72
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: Write <tool_call> first, and the call after it.
expect:
  content: Write <tool_call> first, and the call after it.
  finish_reason: stop
