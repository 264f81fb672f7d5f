title: Braces and the marker inside a string are data
dialect: emulated
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: 'TOOL_CALL {"name": "save_note", "arguments": {"text": "Close with }} and write TOOL_CALL {"}}'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Close with }} and write TOOL_CALL {"}}
  finish_reason: tool_calls
