title: A call without arguments has an empty object
dialect: kimi-k2
level: parse
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: <|tool_calls_section_begin|><|tool_call_begin|>functions.list_cities:0<|tool_call_argument_begin|>{}<|tool_call_end|><|tool_calls_section_end|>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
