title: An integer beyond 2^53 keeps every digit
dialect: deepseek-v3.1
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>get_order<｜tool▁sep｜>{"id": 9007199254740993}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
