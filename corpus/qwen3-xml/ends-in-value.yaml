title: A turn that ends inside a value stays text
dialect: qwen3-xml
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
    <tool_call>
    <function=get_weather>
    <parameter=city>
    Trond
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: get_weather, arguments: {city: Trond}}
    finish_reason: tool_calls
