title: An opening marker mentioned in prose swallows nothing
dialect: nemotron-v2
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    Think first.
    </think>

    Write <TOOLCALL> first, and the call after it.
  reasoning_open: true
expect:
  reasoning: Think first.
  content: Write <TOOLCALL> first, and the call after it.
  finish_reason: stop
