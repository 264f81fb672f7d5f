title: Unbalanced braces and a final backslash inside a string are data
dialect: nemotron-v2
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
    Think first.
    </think>

    <TOOLCALL>[{"name": "save_note", "arguments": {"text": "Close with }} or ], not \\"}}]</TOOLCALL>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: save_note, arguments: {text: "Close with }} or ], not \\"}}
  finish_reason: tool_calls
