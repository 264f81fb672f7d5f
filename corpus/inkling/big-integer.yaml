title: An integer beyond 2^53 keeps every digit
dialect: inkling
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: get_order<|content_invoke_tool_json|>{"name":"get_order","args":{"id":9007199254740993}}<|end_message|>
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
