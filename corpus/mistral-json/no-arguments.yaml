title: A call without arguments has an empty object
dialect: mistral-json
level: parse
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: '[TOOL_CALLS][{"name": "list_cities", "arguments": {}, "id": "h3Kd82Lqa"}]'
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
