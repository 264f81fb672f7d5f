title: A value keeps its tabs, blank lines and final newline
dialect: ling3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "<tool_call>save_note\n<arg_key>text</arg_key>\n<arg_value>\tif ready:\n\n\t\tgo()  \n</arg_value>\n</tool_call>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
