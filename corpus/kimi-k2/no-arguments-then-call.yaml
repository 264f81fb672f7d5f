title: A call without arguments takes nothing from the call after it
dialect: kimi-k2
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
    <|tool_calls_section_begin|><|tool_call_begin|>functions.list_cities:0<|tool_call_argument_begin|>{}<|tool_call_end|><|tool_call_begin|>functions.get_weather:1<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
