title: Two objects joined by a semicolon are two calls, and never a server error
note: The template allows one call a turn, yet models write this. The first call alone, or the text, passes too.
dialect: llama3-json
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  parallel_tool_calls: true
emission:
  text: &text '{"name": "get_weather", "parameters": {"city": "Oslo"}}; {"name": "get_time", "parameters": {"zone": "UTC"}}'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: get_time, arguments: {zone: UTC}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: '; {"name": "get_time", "parameters": {"zone": "UTC"}}'
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: '{"name": "get_time", "parameters": {"zone": "UTC"}}'
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
