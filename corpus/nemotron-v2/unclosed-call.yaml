title: A whole call that lacks only its closing tag is recovered at a normal end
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

    <TOOLCALL>[{"name": "get_weather", "arguments": {"city": "Oslo"}}]
  reasoning_open: true
expect:
  - reasoning: Think first.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: Think first.
    content: '<TOOLCALL>[{"name": "get_weather", "arguments": {"city": "Oslo"}}]'
    finish_reason: stop
