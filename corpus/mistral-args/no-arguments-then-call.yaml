title: A call without arguments takes nothing from the call after it
dialect: mistral-args
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: |-
    [TOOL_CALLS]list_cities[ARGS]{}[TOOL_CALLS]get_weather[ARGS]{"city": "Oslo"}
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
