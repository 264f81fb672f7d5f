title: Quotes and backslashes in a value arrive as the model meant them
dialect: inkling
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: save_note<|content_invoke_tool_json|>{"name":"save_note","args":{"text":"Say \"hi\", then open C:\\new\\table.txt"}}<|end_message|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
