title: An integer beyond 2^53 keeps every digit
dialect: kimi-k3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="get_order" index="1"<|sep|><|open|>argument key="id" type="number"<|sep|>9007199254740993<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
