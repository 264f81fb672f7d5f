title: A value keeps its tabs, blank lines and final newline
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
  text: save_note<|content_invoke_tool_json|>{"name":"save_note","args":{"text":"\tif ready:\n\n\t\tgo()  \n"}}<|end_message|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
