title: The word null in a string parameter stays a string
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
    {"name": "save_note", "parameters": {"text": "null"}}<|action_end|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "null"}}
  finish_reason: tool_calls
