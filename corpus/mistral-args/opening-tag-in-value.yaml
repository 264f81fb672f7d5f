title: The call marker inside a string value starts no call
dialect: mistral-args
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '[TOOL_CALLS]save_note[ARGS]{"text": "Write [TOOL_CALLS] first and [ARGS] after the name."}'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Write [TOOL_CALLS] first and [ARGS] after the name."}}
  finish_reason: tool_calls
