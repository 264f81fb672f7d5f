title: Brackets, braces and quotes inside a string are data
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
  text: '<|tool_calls_section_begin|><|tool_call_begin|>functions.save_note:0<|tool_call_argument_begin|>{"text": "Close it with \"}}]\"; then open {"}<|tool_call_end|><|tool_calls_section_end|>'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Close it with "}}]"; then open {'}}
  finish_reason: tool_calls
