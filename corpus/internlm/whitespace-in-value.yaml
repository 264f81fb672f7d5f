title: A value keeps its tabs, blank lines and final newline
dialect: internlm
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <|action_start|><|plugin|>
    {"name": "save_note", "parameters": {"text": "\tif ready:\n\n\t\tgo()  \n"}}<|action_end|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
