title: Unbalanced braces and a final backslash inside a string are data
dialect: apertus
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '<|tools_prefix|>[{"save_note": {"text": "Close with }} or ], not \\"}}]<|tools_suffix|>'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Close with }} or ], not \\"}}
  finish_reason: tool_calls
