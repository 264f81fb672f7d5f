title: Two identical calls stay two calls
dialect: kimi-k3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: roll_die
        parameters: {type: object, properties: {sides: {type: integer}}, required: [sides]}
  parallel_tool_calls: true
emission:
  text: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="roll_die" index="1"<|sep|><|open|>argument key="sides" type="number"<|sep|>6<|close|>argument<|sep|><|close|>call<|sep|><|open|>call tool="roll_die" index="2"<|sep|><|open|>argument key="sides" type="number"<|sep|>6<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
