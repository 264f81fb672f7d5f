title: The marker may stand mid-line, and the prose around the call survives
dialect: emulated
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    Checking. TOOL_CALL {"name": "get_weather", "arguments": {"city": "Oslo"}}
    One moment.
expect:
  content: "Checking. \nOne moment."
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
