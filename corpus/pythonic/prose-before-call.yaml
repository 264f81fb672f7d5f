title: Prose before a call with no marker is never lost
note: The format has the call start the turn, so a server may take all of this for prose.
dialect: pythonic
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
    I will look that up.
    [get_weather(city="Oslo")]
expect:
  - content: I will look that up.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
