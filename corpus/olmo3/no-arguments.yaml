title: A call without arguments has an empty object
dialect: olmo3
level: parse
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: <function_calls>list_cities()</function_calls>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
