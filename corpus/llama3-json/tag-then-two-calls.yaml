title: One tag may lead two calls that a bare semicolon joins
note: The text after the tag was parsed as one object, and both calls were lost; the template allows one call a turn, so the first alone passes too.
dialect: llama3-json
level: recovery
origin: reconstructed
source: https://github.com/ai-dynamo/dynamo/pull/9536
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: '<|python_tag|>{"name": "get_weather", "parameters": {"city": "Oslo"}};{"name": "get_weather", "parameters": {"city": "Lima"}}'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: get_weather, arguments: {city: Lima}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: ';{"name": "get_weather", "parameters": {"city": "Lima"}}'
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: '{"name": "get_weather", "parameters": {"city": "Lima"}}'
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
