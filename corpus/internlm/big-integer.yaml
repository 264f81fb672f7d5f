title: An integer beyond 2^53 keeps every digit
dialect: internlm
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: |-
    <|action_start|><|plugin|>
    {"name": "get_order", "parameters": {"id": 9007199254740993}}<|action_end|>
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
