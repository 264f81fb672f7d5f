title: Digits in a string parameter stay a string
dialect: kimi-k3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="save_note" index="1"<|sep|><|open|>argument key="text" type="string"<|sep|>90210<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "90210"}}
  finish_reason: tool_calls
