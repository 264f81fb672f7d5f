title: Unbalanced braces and a final backslash inside a string are data
dialect: hermes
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
    <tool_call>
    {"name": "save_note", "arguments": {"text": "Close with }} or ], not \\"}}
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Close with }} or ], not \'}}
  finish_reason: tool_calls
