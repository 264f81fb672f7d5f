title: A value keeps its tabs, blank lines and final newline
dialect: cohere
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
    <|START_ACTION|>[
        {"tool_call_id": "0", "tool_name": "save_note", "parameters": {"text": "\tif ready:\n\n\t\tgo()  \n"}}
    ]<|END_ACTION|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
