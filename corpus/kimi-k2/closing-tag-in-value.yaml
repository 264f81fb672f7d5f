title: A closing tag inside a string value is data
dialect: kimi-k2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '<|tool_calls_section_begin|><|tool_call_begin|>functions.save_note:0<|tool_call_argument_begin|>{"text": "A block ends at <|tool_call_end|> and no sooner."}<|tool_call_end|><|tool_calls_section_end|>'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "A block ends at <|tool_call_end|> and no sooner."}}
  finish_reason: tool_calls
