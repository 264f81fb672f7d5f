title: A value keeps its tabs, blank lines and final newline
dialect: muse
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: " to=save_note<|message|><atem:function_calls>\n<atem:invoke name=\"save_note\">\n<atem:parameter name=\"text\">\tif ready:\n\n\t\tgo()  \n</atem:parameter>\n</atem:invoke>\n</atem:function_calls>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
