title: A value keeps its tabs, blank lines and final newline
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
  text: "<|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool=\"save_note\" index=\"1\"<|sep|><|open|>argument key=\"text\" type=\"string\"<|sep|>\tif ready:\n\n\t\tgo()  \n<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
