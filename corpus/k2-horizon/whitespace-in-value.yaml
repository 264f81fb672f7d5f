title: A value keeps its tabs, blank lines and final newline
dialect: k2-horizon
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "Think first.</ifm|think><ifm|tool_calls>\n<ifm|tool_call>save_note\n<ifm|arg_key>text</ifm|arg_key>\n<ifm|arg_value>\tif ready:\n\n\t\tgo()  \n</ifm|arg_value>\n</ifm|tool_call>\n</ifm|tool_calls>"
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
