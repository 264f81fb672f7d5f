title: Unbalanced braces and a final backslash inside a string are data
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
  text: save_note<|content_invoke_tool_json|>{"name":"save_note","args":{"text":"Close with }} or ], not \\"}}<|end_message|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Close with }} or ], not \\"}}
  finish_reason: tool_calls
