title: A marker with broken JSON stays text
dialect: emulated
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    TOOL_CALL {"name": "get_weather", "arguments": {city}}
    That should do it.
expect:
  content: *text
  finish_reason: stop
