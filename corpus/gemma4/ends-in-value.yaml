title: A turn that ends inside a value stays text
dialect: gemma4
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|tool_call>call:get_weather{city:<|"|>Trond
expect:
  - content: <|tool_call>call:get_weather{city:<|"|>Trond
    finish_reason: stop
  - tool_calls:
      - {name: get_weather, arguments: {city: Trond}}
    finish_reason: tool_calls
