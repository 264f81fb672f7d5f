title: An entity in the key attribute is decoded to the declared key
note: The template escapes attributes, but the grammar accepted only plain identifiers as keys.
dialect: kimi-k3
level: parse
origin: reconstructed
source: https://github.com/leehack/llamadart/issues/395
request:
  tools:
    - type: function
      function:
        name: save_faq
        parameters: {type: object, properties: {"q&a": {type: string}}, required: ["q&a"]}
emission:
  text: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="save_faq" index="1"<|sep|><|open|>argument key="q&amp;a" type="string"<|sep|>Open daily<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
expect:
  tool_calls:
    - {name: save_faq, arguments: {"q&a": Open daily}}
  finish_reason: tool_calls
