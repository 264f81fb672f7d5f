title: Unbalanced braces and a final backslash inside a string are data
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
    {"name": "save_note", "parameters": {"text": "Close with }} or ], not \\"}}<|action_end|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Close with }} or ], not \\"}}
  finish_reason: tool_calls
