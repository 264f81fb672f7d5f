title: A value keeps its tabs, blank lines and final newline
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "]<]minimax[>[<tool_call>\n]<]minimax[>[<invoke name=\"save_note\">]<]minimax[>[<text>\tif ready:\n\n\t\tgo()  \n]<]minimax[>[</text>]<]minimax[>[</invoke>\n]<]minimax[>[</tool_call>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
