title: A call to a tool that was not declared stays text
dialect: phi4-mini
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text 'functools[{"name": "wipe_disk", "arguments": {"drive": "C"}}]'
expect:
  - content: *text
    finish_reason: stop
  - error: true
