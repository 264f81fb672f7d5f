title: A value keeps its tabs, blank lines and final newline
dialect: mistral-json
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '[TOOL_CALLS][{"name": "save_note", "arguments": {"text": "\tif ready:\n\n\t\tgo()  \n"}, "id": "h3Kd82Lqa"}]'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
