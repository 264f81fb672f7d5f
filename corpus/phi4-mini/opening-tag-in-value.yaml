title: The call marker inside a string value starts no call
dialect: phi4-mini
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: 'functools[{"name": "save_note", "arguments": {"text": "A list starts at functools[ and no sooner."}}]'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "A list starts at functools[ and no sooner."}}
  finish_reason: tool_calls
