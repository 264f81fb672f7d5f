title: A call without arguments has an empty object
dialect: deepseek-v3.1
level: parse
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: <｜tool▁calls▁begin｜><｜tool▁call▁begin｜>list_cities<｜tool▁sep｜>{}<｜tool▁call▁end｜><｜tool▁calls▁end｜>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
