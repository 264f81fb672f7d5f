title: Angle brackets, ampersands and entities in a value are not decoded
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
  text: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="save_note" index="1"<|sep|><|open|>argument key="text" type="string"<|sep|><b>a &amp; b</b> && c < d<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "<b>a &amp; b</b> && c < d"}}
  finish_reason: tool_calls
