title: A backend call without arguments keeps its empty object
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  calls:
    - {id: call_a1, type: function, function: {name: list_cities, arguments: "{}"}}
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
