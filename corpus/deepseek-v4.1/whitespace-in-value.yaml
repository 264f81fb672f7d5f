title: A value keeps its tabs, blank lines and final newline
dialect: deepseek-v4.1
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "\n\n<｜DSML｜ calls>\n<｜DSML｜ invoke name=\"save_note\">\n<｜DSML｜ parameter name=\"text\" string=\"true\">\tif ready:\n\n\t\tgo()  \n</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
