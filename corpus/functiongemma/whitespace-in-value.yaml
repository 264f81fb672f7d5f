title: A value keeps its tabs, blank lines and final newline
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
  text: "<start_function_call>call:save_note{text:<escape>\tif ready:\n\n\t\tgo()  \n<escape>}<end_function_call>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
