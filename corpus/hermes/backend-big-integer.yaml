title: A backend call keeps every digit of an integer beyond 2^53
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  calls:
    - {id: call_a1, type: function, function: {name: get_order, arguments: '{"id": 9007199254740993}'}}
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
