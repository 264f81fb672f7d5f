title: A call without arguments has an empty object
dialect: lfm2
level: parse
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: <|tool_call_start|>[list_cities()]<|tool_call_end|>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
