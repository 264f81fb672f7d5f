title: Quotes and backslashes in a value arrive as the model meant them
dialect: functiongemma
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <start_function_call>call:save_note{text:<escape>Say "hi", then open C:\new\table.txt<escape>}<end_function_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
