title: Quotes and backslashes in a value arrive as the model meant them
dialect: apertus
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '<|tools_prefix|>[{"save_note": {"text": "Say \"hi\", then open C:\\new\\table.txt"}}]<|tools_suffix|>'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
