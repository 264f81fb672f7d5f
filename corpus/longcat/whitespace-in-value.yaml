title: A value keeps its tabs, blank lines and final newline
dialect: longcat
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "<longcat_tool_call>save_note\n<longcat_arg_key>text</longcat_arg_key>\n<longcat_arg_value>\tif ready:\n\n\t\tgo()  \n</longcat_arg_value>\n</longcat_tool_call>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
