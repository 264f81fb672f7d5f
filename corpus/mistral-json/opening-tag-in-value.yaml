title: The call marker inside a string value starts no call
dialect: mistral-json
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '[TOOL_CALLS][{"name": "save_note", "arguments": {"text": "A list starts at [TOOL_CALLS] and no sooner."}, "id": "h3Kd82Lqa"}]'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "A list starts at [TOOL_CALLS] and no sooner."}}
  finish_reason: tool_calls
