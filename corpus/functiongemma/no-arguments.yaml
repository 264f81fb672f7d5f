title: A call without arguments has an empty object
dialect: functiongemma
level: parse
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: <start_function_call>call:list_cities{}<end_function_call>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
