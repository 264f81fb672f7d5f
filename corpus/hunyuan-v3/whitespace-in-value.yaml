title: A value keeps its tabs, blank lines and final newline
dialect: hunyuan-v3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "<tool_calls:opensource>\n<tool_call:opensource>save_note<tool_sep:opensource>\n<arg_key:opensource>text</arg_key:opensource>\n<arg_value:opensource>\tif ready:\n\n\t\tgo()  \n</arg_value:opensource>\n</tool_call:opensource>\n</tool_calls:opensource>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
